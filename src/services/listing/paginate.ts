import { KpgraphError } from '../../domain/errors.js';
import { LIMITS } from '../../domain/limits.js';
import { mapInSteps, sortInSteps, type Steps } from '../../domain/steps.js';

/** Compared part by part. No two items of a listing have the same one. */
export type SortKey = readonly (number | string)[];

/** Items in the order of their sort keys, made only when a page needs them. */
export interface Listing<T> {
  /** Names the order, so that a cursor of another order is refused. */
  order: string;
  descending?: boolean;
  length: number;
  at(index: number): T;
  sortKey(item: T): SortKey;
}

export interface PageRequest {
  first?: number | null;
  after?: string | null;
}

export interface Page<T> {
  nodes: T[];
  edges: { cursor: string; node: T }[];
  pageInfo: { hasNextPage: boolean; hasPreviousPage: boolean; startCursor: string | null; endCursor: string | null };
  totalCount: number;
}

const DEFAULT_PAGE_SIZE = 50;

export function listingOf<T>(order: string, items: readonly T[], sortKey: (item: T) => SortKey): Listing<T> {
  return { order, length: items.length, at: (index) => items[index], sortKey };
}

/** For items that are not in order yet. */
export function* sortedListing<T>(
  order: string,
  items: readonly T[],
  sortKey: (item: T) => SortKey,
  descending = false,
): Steps<Listing<T>> {
  const sign = descending ? -1 : 1;
  const keyed = yield* mapInSteps(items, (item) => ({ item, key: sortKey(item) }));
  const sorted = yield* sortInSteps(keyed, (a, b) => sign * compareKeys(a.key, b.key));
  return { ...listingOf(order, yield* mapInSteps(sorted, ({ item }) => item), sortKey), descending };
}

export function compareKeys(a: SortKey, b: SortKey): number {
  for (let part = 0; part < a.length; part++) if (a[part] !== b[part]) return a[part] < b[part] ? -1 : 1;
  return 0;
}

/**
 * A cursor holds its item's sort key and not its position. It therefore stays right when items come and go, its own
 * included, and a page costs the same at any depth.
 */
export function paginate<T>(listing: Listing<T>, { first, after }: PageRequest): Page<T> {
  const size = first ?? DEFAULT_PAGE_SIZE;
  if (size < 0) throw new KpgraphError('BAD_USER_INPUT', `first must be 0 or more, but is ${size}.`);
  if (size > LIMITS.pageSize) {
    throw new KpgraphError(
      'LIMIT_EXCEEDED',
      `first is ${size}, and a page holds at most ${LIMITS.pageSize}. Fetch further pages with after.`,
    );
  }
  const start = after == null ? 0 : indexAfter(listing, decodeCursor(listing, after));
  return new ListingPage(listing, start, Math.min(start + size, listing.length));
}

/** Makes items and cursors only when asked. A class, since an object literal with getters is slow to make. */
class ListingPage<T> implements Page<T> {
  readonly totalCount: number;
  private made?: T[];

  constructor(
    private readonly listing: Listing<T>,
    private readonly start: number,
    private readonly end: number,
  ) {
    this.totalCount = listing.length;
  }

  get nodes(): T[] {
    if (this.made) return this.made;
    const nodes: T[] = [];
    for (let index = this.start; index < this.end; index++) nodes.push(this.listing.at(index));
    return (this.made = nodes);
  }

  get edges(): Page<T>['edges'] {
    return this.nodes.map((node) => ({ cursor: this.cursorOf(node), node }));
  }

  get pageInfo(): Page<T>['pageInfo'] {
    const { nodes, start, end, totalCount } = this;
    const [startCursor = null, endCursor = null] =
      nodes.length > 0 ? [this.cursorOf(nodes[0]), this.cursorOf(nodes.at(-1)!)] : [];
    return { hasNextPage: end < totalCount, hasPreviousPage: start > 0, startCursor, endCursor };
  }

  private cursorOf(node: T): string {
    return Buffer.from(JSON.stringify([this.listing.order, ...this.listing.sortKey(node)])).toString('base64url');
  }
}

/** For a list that has no order but its own. */
export function paginateFixed<T>(order: string, items: readonly T[], request: PageRequest): Page<T> {
  const { edges, pageInfo, totalCount } = paginate(
    { order, length: items.length, at: (index) => index, sortKey: (index) => [index] },
    request,
  );
  const withItems = edges.map(({ cursor, node }) => ({ cursor, node: items[node] }));
  return { nodes: withItems.map(({ node }) => node), edges: withItems, pageInfo, totalCount };
}

function decodeCursor<T>(listing: Listing<T>, cursor: string): SortKey {
  let parts: unknown;
  try {
    parts = JSON.parse(Buffer.from(cursor, 'base64url').toString());
  } catch {
    parts = null;
  }
  if (Array.isArray(parts) && parts[0] === listing.order) {
    const key = parts.slice(1) as SortKey;
    const example = listing.length > 0 ? listing.sortKey(listing.at(0)) : key;
    if (key.length === example.length && key.every((part, index) => typeof part === typeof example[index])) return key;
  }
  throw new KpgraphError('BAD_USER_INPUT', 'after must be a cursor from a page of the same list, in the same order.');
}

function indexAfter<T>(listing: Listing<T>, key: SortKey): number {
  const direction = listing.descending ? -1 : 1;
  let [low, high] = [0, listing.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (direction * compareKeys(listing.sortKey(listing.at(middle)), key) <= 0) low = middle + 1;
    else high = middle;
  }
  return low;
}
