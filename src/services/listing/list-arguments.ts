import { runInSlices, type Steps } from '../../domain/steps.js';
import { foldText } from '../../domain/text.js';
import type { ArgumentRow } from '../../store/read/read-contents.js';
import { ArgumentNode } from '../graph/nodes.js';
import { type Place, placeOf } from '../graph/place.js';
import type { Reading } from '../graph/reading.js';
import { resolveMatcher } from '../prediction/matcher.js';
import { type ArgumentFilter, filterArguments, type FoundArgument, looksAtVotes } from './filter-arguments.js';
import { type Listing, type Page, type PageRequest, paginate, sortedListing, type SortKey } from './paginate.js';

export interface ArgumentOrder {
  field: 'IMPORT' | 'KEY' | 'TEXT' | 'QUALITY';
  direction?: 'ASC' | 'DESC' | null;
}

export interface ArgumentRequest extends PageRequest {
  filter?: ArgumentFilter | null;
  orderBy?: ArgumentOrder | null;
}

/** Texts that begin alike for this long go by import order, which keeps cursors short. */
const SORTED_CHARACTERS = 200;
const BYTES_PER_ARGUMENT = 64;

/** The sorted list is kept, so that further pages only search it. */
export async function listArguments(
  reading: Reading,
  scope: Place,
  request: ArgumentRequest,
): Promise<Page<ArgumentNode>> {
  const { dataset, sides } = placeOf(scope);
  const filter = request.filter ?? {};
  const order = request.orderBy ?? { field: 'IMPORT' };
  const model = filter.matcher ? (await resolveMatcher(reading, dataset, filter.matcher)).key : '';
  const options = request.filter || request.orderBy ? JSON.stringify([filter, order, model]) : '';
  const slot = `arguments:${scope.kind}:${scope.id}:${options}`;
  const version = looksAtVotes(filter) ? dataset.revision : dataset.contentRevision;
  const { listing } = await reading.cached({ slot, version }, async () => {
    const found = await filterArguments(reading, dataset, sides, filter);
    return { listing: await runInSlices(sortArguments(found, order)), byteSize: found.length * BYTES_PER_ARGUMENT };
  });
  const at = (index: number): ArgumentNode => {
    const { sideId, position, row } = listing.at(index);
    return new ArgumentNode(dataset.sideById.get(sideId)!, position, row);
  };
  const { order: name, descending, length } = listing;
  return paginate<ArgumentNode>({ order: name, descending, length, at, sortKey: sortKeyOf(order) }, request);
}

function sortArguments(found: readonly FoundArgument[], order: ArgumentOrder): Steps<Listing<FoundArgument>> {
  const descending = order.direction === 'DESC';
  return sortedListing(`arguments ${order.field} ${descending ? -1 : 1}`, found, sortKeyOf(order), descending);
}

function sortKeyOf({ field, direction }: ArgumentOrder): (argument: { row: ArgumentRow }) => SortKey {
  switch (field) {
    case 'IMPORT':
      return ({ row }) => [row.id];
    case 'KEY':
      return ({ row }) => [row.key.replace(/\d+/g, (digits) => digits.padStart(20, '0')), row.id];
    case 'TEXT':
      return ({ row }) => [foldText(row.text.slice(0, SORTED_CHARACTERS)), row.id];
    case 'QUALITY':
      return ({ row }) =>
        row.quality === null ? [direction === 'DESC' ? -1 : 1, 0, row.id] : [0, row.quality, row.id];
  }
}
