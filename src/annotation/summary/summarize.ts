import { PAIR } from '../../domain/labels.js';
import type { Steps } from '../../domain/steps.js';
import { OBJECT_BYTES } from '../byte-size.js';
import { inChunks } from '../in-chunks.js';
import { CATEGORY, type SideLabels } from '../labels/side-labels.js';
import { ratioOrNull } from '../statistic.js';

export interface SummaryEntry {
  /** Position in the side. */
  readonly keyPoint: number;
  /** Included arguments that select it. */
  readonly count: number;
  /** Null on an empty base. */
  readonly share: number | null;
}

export interface CoveragePoint {
  readonly keyPoints: number;
  /** The share of the base that selects any of that many most prevalent key points. */
  readonly coverage: number;
}

export interface SideSummary {
  /** The base: included arguments. */
  readonly argumentCount: number;
  readonly leftOutCount: number;
  /** Included arguments that select any key point. */
  readonly coveredCount: number;
  /** Null on an empty base. */
  readonly coverage: number | null;
  /** Every key point, the most prevalent first. Ties go by import order. */
  readonly entries: readonly SummaryEntry[];
  /** From one key point to all of them. Empty on an empty base. */
  readonly coverageCurve: readonly CoveragePoint[];
  readonly byteSize: number;
}

/** `selected` is 1 or 0 at `argument * keyPointCount + keyPoint`, and `included` is 1 or 0 per argument. */
export function* summarize(selected: Uint8Array, included: Uint8Array, keyPointCount: number): Steps<SideSummary> {
  const counts = new Uint32Array(keyPointCount);
  let base = 0;
  yield* inChunks(included.length, selected.length, (from, to) => {
    for (let argument = from; argument < to; argument++) {
      if (!included[argument]) continue;
      base++;
      for (let keyPoint = 0; keyPoint < keyPointCount; keyPoint++) {
        counts[keyPoint] += selected[argument * keyPointCount + keyPoint];
      }
    }
  });
  const order = [...counts.keys()].sort((a, b) => counts[b] - counts[a] || a - b);

  const newlyCovered = new Uint32Array(keyPointCount);
  yield* inChunks(included.length, selected.length, (from, to) => {
    for (let argument = from; argument < to; argument++) {
      if (!included[argument]) continue;
      let rank = 0;
      while (rank < keyPointCount && !selected[argument * keyPointCount + order[rank]]) rank++;
      if (rank < keyPointCount) newlyCovered[rank]++;
    }
  });
  let covered = 0;
  const curve = Array.from(newlyCovered, (count, rank) => ({
    keyPoints: rank + 1,
    coverage: (covered += count) / base,
  }));

  return {
    argumentCount: base,
    leftOutCount: included.length - base,
    coveredCount: covered,
    coverage: ratioOrNull(covered, base),
    entries: order.map((keyPoint) => ({
      keyPoint,
      count: counts[keyPoint],
      share: ratioOrNull(counts[keyPoint], base),
    })),
    coverageCurve: base > 0 ? curve : [],
    byteSize: OBJECT_BYTES * (1 + keyPointCount),
  };
}

/** The summary of the matches among a side's labelled arguments. */
export function* summarizeLabels({ pairs, categories, keyPointCount }: SideLabels): Steps<SideSummary> {
  const selected = new Uint8Array(pairs.length);
  yield* inChunks(pairs.length, pairs.length, (from, to) => {
    for (let pair = from; pair < to; pair++) selected[pair] = pairs[pair] === PAIR.match ? 1 : 0;
  });
  const included = categories.map((category) => (category === CATEGORY.unlabeled ? 0 : 1));
  return yield* summarize(selected, included, keyPointCount);
}
