import { PAIR } from '../domain/labels.js';
import type { Selection } from '../domain/matching.js';
import { labeledArguments, type LabeledSide } from './labeled-side.js';
import { meanAveragePrecision } from './mean-average-precision.js';
import { selectPairs } from './select-pairs.js';

/** Of the match class, micro-averaged over decided pairs. A ratio is null where its denominator is zero. */
export interface Metrics {
  pairs: number;
  accuracy: number | null;
  precision: number | null;
  recall: number | null;
  /** 2 TP / (selected + positives). */
  f1: number | null;
}

export interface Evaluation {
  all: Metrics;
  /** Over the arguments with one positive pair. */
  single: Metrics;
  /** Over the arguments with several. */
  multiple: Metrics;
  /** Over the arguments with none, for which only accuracy is defined. */
  none: Metrics;
  strictMap: number | null;
  relaxedMap: number | null;
  /** Pairs of labelled arguments that have no score, undecided pairs included. */
  unscoredPairs: number;
}

interface Counts {
  pairs: number;
  positives: number;
  selected: number;
  hits: number;
}

/** Selects among all key points before it looks at a label: selecting among decided pairs alone would inflate F1. */
export function evaluateSides(sides: readonly LabeledSide[], selection: Selection): Evaluation {
  const [all, single, multiple, none] = [noCounts(), noCounts(), noCounts(), noCounts()];
  let unscoredPairs = 0;
  for (const side of sides) {
    const { keyPointCount, scores } = side.scores;
    const selected = selectPairs(side.scores, selection);
    for (const argument of labeledArguments(side)) {
      const counts = noCounts();
      for (let pair = argument * keyPointCount, end = pair + keyPointCount; pair < end; pair++) {
        if (Number.isNaN(scores[pair])) unscoredPairs++;
        if (side.labels.pairs[pair] === PAIR.undecided) continue;
        const positive = Number(side.labels.pairs[pair] === PAIR.match);
        counts.pairs++;
        counts.positives += positive;
        counts.selected += selected[pair];
        counts.hits += positive * selected[pair];
      }
      addCounts(all, counts);
      addCounts([none, single][counts.positives] ?? multiple, counts);
    }
  }
  return {
    all: toMetrics(all),
    single: toMetrics(single),
    multiple: toMetrics(multiple),
    none: { ...toMetrics(none), precision: null, recall: null, f1: null },
    ...meanAveragePrecision(sides),
    unscoredPairs,
  };
}

function noCounts(): Counts {
  return { pairs: 0, positives: 0, selected: 0, hits: 0 };
}

function addCounts(total: Counts, part: Counts): void {
  total.pairs += part.pairs;
  total.positives += part.positives;
  total.selected += part.selected;
  total.hits += part.hits;
}

function toMetrics({ pairs, positives, selected, hits }: Counts): Metrics {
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
