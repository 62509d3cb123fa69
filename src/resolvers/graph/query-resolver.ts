import { Arg, Args, Ctx, ID, Query, Resolver } from 'type-graphql';
import { PageArgs } from '../../schema/connection.js';
import { Dataset, DatasetConnection } from '../../schema/graph/dataset.js';
import { Node } from '../../schema/graph/node.js';
import type { DatasetNode } from '../../services/graph/dataset-node.js';
import { type AnyNode, findNode } from '../../services/graph/find-node.js';
import { listDatasets } from '../../services/listing/list-outline.js';
import type { Page, PageRequest } from '../../services/listing/paginate.js';
import type { Context } from '../context.js';
import { TextArg } from '../decorators.js';

@Resolver()
export class QueryResolver {
  @Query(() => Node, { nullable: true, description: 'Any object by its id. Null if there is none.' })
  node(
    @Ctx() { reading }: Context,
    @Arg('id', () => ID, { description: "The object's id." }) id: string,
  ): Promise<AnyNode | null> {
    return findNode(reading, id);
  }

  @Query(() => Dataset, { nullable: true, description: 'A dataset by its name. Null if there is none.' })
  dataset(
    @Ctx() { reading }: Context,
    @TextArg('name', "The dataset's name.") name: string,
  ): Promise<DatasetNode | null> {
    return reading.dataset(name);
  }

  @Query(() => DatasetConnection, { description: 'All datasets, oldest first.' })
  datasets(@Ctx() { reading }: Context, @Args(() => PageArgs) page: PageRequest): Promise<Page<DatasetNode>> {
    return listDatasets(reading, page);
  }
}
