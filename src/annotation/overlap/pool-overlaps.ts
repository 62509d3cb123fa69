import type { Steps } from '../../domain/steps.js';
import { inChunks } from '../in-chunks.js';
import type { SideProfile } from '../quality/side-profile.js';
import { Uint32List } from '../uint32-list.js';
import { OverlapRow } from './overlap-row.js';
import type { Overlaps } from './overlaps.js';

/** For each annotator, the overlaps in which they are `first`, ordered by `second`. */
export type PooledOverlaps = readonly Overlaps[];

/** A side to add to sums, or to take out of them again. */
export interface SignedProfile {
  readonly profile: SideProfile;
  readonly sign: 1 | -1;
}

const END = -1;

/** Applies the sides, in order, to `before`. Those who judged in none of them keep their arrays. */
export function* poolOverlaps(before: PooledOverlaps, sides: readonly SignedProfile[]): Steps<PooledOverlaps> {
  // Each annotator's rows in the sides, as a linked list. It is built from its end.
  const linkCount = sides.reduce((count, { profile }) => count + profile.annotators.length, 0);
  const head = new Int32Array(before.length).fill(END);
  const next = new Int32Array(linkCount);
  const sideOf = new Uint32Array(linkCount);
  const rowOf = new Uint32Array(linkCount);
  let links = 0;
  yield* inChunks(sides.length, 2 * linkCount, (from, to) => {
    for (let side = sides.length - 1 - from; side >= sides.length - to; side--) {
      const { annotators } = sides[side].profile;
      for (let row = 0; row < annotators.length; row++) {
        sideOf[links] = side;
        rowOf[links] = row;
        next[links] = head[annotators[row]];
        head[annotators[row]] = links++;
      }
    }
  });

  const pooled = [...before];
  const sums = new OverlapRow(before.length);
  const list = new Uint32List();
  const sideCells = sides.reduce((count, { profile }) => count + profile.overlaps.cells.length, 0);
  const cellCount = before.reduce((count, own, first) => count + (head[first] === END ? 0 : own.length), sideCells);
  yield* inChunks(before.length, 4 * cellCount, (from, to) => {
    for (let first = from; first < to; first++) {
      if (head[first] === END) continue;
      sums.addOverlaps(before[first], 0, before[first].length, 1);
      for (let link = head[first]; link !== END; link = next[link]) {
        const { profile, sign } = sides[sideOf[link]];
        const { rowStart, cells } = profile.overlaps;
        sums.addOverlaps(cells, rowStart[rowOf[link]], rowStart[rowOf[link] + 1], sign);
      }
      sums.sortBySlot();
      list.length = 0;
      sums.moveTo(list, first);
      pooled[first] = list.toArray();
    }
  });
  return pooled;
}
