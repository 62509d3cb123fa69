import { PAIR } from '../domain/labels.js';
import type { Selection } from '../domain/matching.js';
import { eachOf, mapInSteps, type Steps } from '../domain/steps.js';
import { labeledArguments, type LabeledSide } from './labeled-side.js';
import { selectPairs } from './select-pairs.js';

/** Over decided pairs. */
export interface Counts {
  pairs: number;
  positives: number;
  selected: number;
  hits: number;
}

/** Of the match class, micro-averaged over decided pairs. A ratio is null where its denominator is zero. */
export interface Metrics {
  pairs: number;
  accuracy: number | null;
  precision: number | null;
  recall: number | null;
  /** 2 TP / (selected + positives). */
  f1: number | null;
}

/**
 * One entry for each labelled argument, and equal entries may be one object. It selects among all key points before it
 * looks at a label: selecting among decided pairs alone would inflate F1.
 */
export function* argumentCounts(sides: readonly LabeledSide[], selection: Selection): Steps<Counts[]> {
  return (yield* eachOf(sides, (side) => countsOfSide(side, selection))).flat();
}

function* countsOfSide(side: LabeledSide, selection: Selection): Steps<Counts[]> {
  const { keyPointCount } = side.scores;
  const selected = selectPairs(side.scores, selection);
  const distinct = new Map<number, Counts>();
  const base = keyPointCount + 1;
  return yield* mapInSteps(labeledArguments(side), (argument) => {
    const counts = noCounts();
    for (let pair = argument * keyPointCount, end = pair + keyPointCount; pair < end; pair++) {
      if (side.labels.pairs[pair] === PAIR.undecided) continue;
      const positive = Number(side.labels.pairs[pair] === PAIR.match);
      counts.pairs++;
      counts.positives += positive;
      counts.selected += selected[pair];
      counts.hits += positive * selected[pair];
    }
    const key = ((counts.pairs * base + counts.positives) * base + counts.selected) * base + counts.hits;
    return distinct.get(key) ?? distinct.set(key, { ...counts }).get(key)!;
  });
}

export function noCounts(): Counts {
  return { pairs: 0, positives: 0, selected: 0, hits: 0 };
}

export function addCounts(total: Counts, part: Counts, times = 1): Counts {
  total.pairs += times * part.pairs;
  total.positives += times * part.positives;
  total.selected += times * part.selected;
  total.hits += times * part.hits;
  return total;
}

export function sumCounts(parts: readonly Counts[]): Counts {
  return parts.reduce((total, part) => addCounts(total, part), noCounts());
}

export function toMetrics({ pairs, positives, selected, hits }: Counts): Metrics {
  const ratio = (part: number, whole: number): number | null => (whole === 0 ? null : part / whole);
  const mistakes = selected + positives - 2 * hits;
  return {
    pairs,
    accuracy: ratio(pairs - mistakes, pairs),
    precision: ratio(hits, selected),
    recall: ratio(hits, positives),
    f1: ratio(2 * hits, selected + positives),
  };
}
