/** Null where the model does not have the figure, or the annotator's valid decisions say nothing about it. */
export interface Competence {
  /** Dawid-Skene: the expected share of the annotator's decisions that are right. MACE: the chance of not guessing. */
  readonly competence: number | null;
  /** Dawid-Skene only: the chance of ticking a true match. */
  readonly sensitivity: number | null;
  /** Dawid-Skene only: the chance of leaving a true non-match unticked. */
  readonly specificity: number | null;
}

/**
 * What the current posteriors expect. A response is an annotator's answer as one number: twice the annotator's
 * position, plus 1 for a tick.
 */
export interface Expectations {
  /** The mean posterior of the pairs. */
  readonly prevalence: number;
  /** Per response: how often it was given. */
  readonly given: Float64Array;
  /** Per response: how often it is expected to have been given to a true match, and to a true non-match. */
  readonly onMatches: Float64Array;
  readonly onNonMatches: Float64Array;
}

/** The log odds of a match are the prior ones plus the log likelihood ratio of each response to the pair. */
export interface Evidence {
  readonly priorLogOdds: number;
  readonly logRatios: Float64Array;
}

/** A model of how annotators respond to a pair's true label. One instance serves one fit. */
export interface AnnotatorModel {
  initialPosterior(votes: number, raters: number): number;
  /** The M step. */
  maximize(expected: Expectations): Evidence;
  /** Of an annotator with at least one decision. */
  competence(annotator: number, expected: Expectations): Competence;
}

export function logistic(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}
