/** One logit to learn: from the cosine of two inputs' vectors, or from one input that is a joined pair. */
export interface Example {
  /** Positions in the batch's inputs. */
  readonly inputs: readonly number[];
  /** The probability that binary cross-entropy pulls toward. */
  readonly target: number;
  readonly weight: number;
}

/** Examples that compete in a softmax, whose cross-entropy is shared equally among the right ones. */
export interface Contest {
  /** Positions in the batch's examples. */
  readonly right: readonly number[];
  readonly wrong: readonly number[];
  readonly weight: number;
}

/** What one step learns from. Its loss is the weighted sum over the examples and the contests. */
export interface TrainingBatch {
  readonly inputs: readonly string[];
  readonly examples: readonly Example[];
  readonly contests: readonly Contest[];
}
