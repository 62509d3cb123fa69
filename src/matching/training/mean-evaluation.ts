import type { Evaluation, Metrics } from '../../evaluation/evaluate-sides.js';

/** Ratios are averaged over the folds that have them, and counts are summed. */
export function meanEvaluation(folds: readonly Evaluation[]): Evaluation {
  return {
    all: meanMetrics(folds.map(({ all }) => all)),
    single: meanMetrics(folds.map(({ single }) => single)),
    multiple: meanMetrics(folds.map(({ multiple }) => multiple)),
    none: meanMetrics(folds.map(({ none }) => none)),
    strictMap: mean(folds.map(({ strictMap }) => strictMap)),
    relaxedMap: mean(folds.map(({ relaxedMap }) => relaxedMap)),
    unscoredPairs: sum(folds.map(({ unscoredPairs }) => unscoredPairs)),
  };
}

function meanMetrics(folds: readonly Metrics[]): Metrics {
  return {
    pairs: sum(folds.map(({ pairs }) => pairs)),
    accuracy: mean(folds.map(({ accuracy }) => accuracy)),
    precision: mean(folds.map(({ precision }) => precision)),
    recall: mean(folds.map(({ recall }) => recall)),
    f1: mean(folds.map(({ f1 }) => f1)),
  };
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function mean(values: readonly (number | null)[]): number | null {
  const defined = values.filter((value) => value !== null);
  return defined.length === 0 ? null : sum(defined) / defined.length;
}
