import { ArgsType, type ClassType, Int, ObjectType } from 'type-graphql';
import { LIMITS } from '../domain/limits.js';
import { Nullable, Value } from './fields.js';

@ObjectType({ description: 'Where a page lies in its list.' })
export class PageInfo {
  @Value(() => Boolean, 'Whether items follow this page.')
  hasNextPage!: boolean;

  @Value(() => Boolean, 'Whether items come before this page.')
  hasPreviousPage!: boolean;

  @Nullable(() => String, "The first item's cursor. Null on an empty page.")
  startCursor!: string | null;

  @Nullable(() => String, "The last item's cursor: pass it as `after` for the next page. Null on an empty page.")
  endCursor!: string | null;
}

export function connectionOf(name: string, node: () => ClassType): ClassType {
  @ObjectType(`${name}Edge`, { description: `One ${name} in a list, with its cursor.` })
  class Edge {
    @Value(() => String, 'Marks this place in the list. It stays valid when items are added or deleted.')
    cursor!: string;

    @Value(node, 'The item.')
    node!: unknown;
  }

  @ObjectType(`${name}Connection`, { description: `A page of a list of ${name} items.` })
  class Connection {
    @Value(() => [Edge], "The page's items, each with its cursor.")
    edges!: Edge[];

    @Value(() => [node()], "The page's items.")
    nodes!: unknown[];

    @Value(() => PageInfo, 'How to go on.')
    pageInfo!: PageInfo;

    @Value(() => Int, 'The number of items in the whole list.')
    totalCount!: number;
  }
  return Connection;
}

export function pageArgs(defaultSize: number): ClassType<{ first?: number | null; after?: string | null }> {
  @ArgsType()
  class Args {
    @Nullable(() => Int, `The size of the page, from 0 to ${LIMITS.pageSize}. A larger one is refused.`, defaultSize)
    first?: number | null;

    @Nullable(() => String, 'The page starts after the item with this cursor.')
    after?: string | null;
  }
  return Args;
}

export const PageArgs = pageArgs(50);
