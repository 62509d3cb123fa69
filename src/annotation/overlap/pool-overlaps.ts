import type { Steps } from '../../domain/steps.js';
import { inChunks } from '../in-chunks.js';
import type { SideProfile } from '../quality/side-profile.js';
import { Uint32List } from '../uint32-list.js';
import { OverlapRow } from './overlap-row.js';
import type { Overlaps } from './overlaps.js';

const END = -1;

/** Sums the sides' overlaps per pair of annotators. Those that `keep` accepts are ordered by `first`, then `second`. */
export function* poolOverlaps(
  profiles: readonly SideProfile[],
  annotatorCount: number,
  keep?: (overlaps: Overlaps, at: number) => boolean,
): Steps<Overlaps> {
  // Each annotator's rows in the sides, as a linked list.
  const linkCount = profiles.reduce((count, profile) => count + profile.annotators.length, 0);
  const head = new Int32Array(annotatorCount).fill(END);
  const next = new Int32Array(linkCount);
  const sideOf = new Uint32Array(linkCount);
  const rowOf = new Uint32Array(linkCount);
  let links = 0;
  yield* inChunks(profiles.length, 2 * linkCount, (from, to) => {
    for (let side = from; side < to; side++) {
      const { annotators } = profiles[side];
      for (let row = 0; row < annotators.length; row++) {
        sideOf[links] = side;
        rowOf[links] = row;
        next[links] = head[annotators[row]];
        head[annotators[row]] = links++;
      }
    }
  });

  const pooled = new Uint32List();
  const sums = new OverlapRow(annotatorCount);
  const cellCount = profiles.reduce((count, profile) => count + profile.overlaps.cells.length, 0);
  yield* inChunks(annotatorCount, 4 * cellCount, (from, to) => {
    for (let first = from; first < to; first++) {
      for (let link = head[first]; link !== END; link = next[link]) {
        const { rowStart, cells } = profiles[sideOf[link]].overlaps;
        sums.addOverlaps(cells, rowStart[rowOf[link]], rowStart[rowOf[link] + 1]);
      }
      sums.sortBySlot();
      sums.moveTo(pooled, first, keep);
    }
  });
  return pooled.toArray();
}
