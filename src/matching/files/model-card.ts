import type { Policy, Selection } from '../../domain/matching.js';
import type { Evaluation } from '../../evaluation/evaluate-sides.js';

/** What a model file says about itself. */
export interface ModelCard {
  readonly name: string;
  readonly description: string;
  readonly preset: string;
  /** The pretrained encoder's name on the hub, or its folder's name; two are joined by " + ". Null without one. */
  readonly base: string | null;
  readonly recipe: readonly { readonly name: string; readonly value: string }[];
  /** The topics that the adapters learned from. For a refitted model, all that its origin was fitted on. */
  readonly trainTopics: readonly string[];
  /** The topics that the head and the thresholds were fitted on. */
  readonly devTopics: readonly string[];
  readonly defaultPolicy: Policy;
  readonly selections: Record<Policy, Selection>;
  /** A text is cut to this many tokens. Null where it is read whole. */
  readonly maxTokens: number | null;
  readonly crossValidation: CrossValidation | null;
}

/** On test topics, with thresholds from dev topics. */
export interface PolicyEvaluations {
  /** Under the policy that did best on dev topics. */
  readonly chosen: Evaluation;
  readonly byPolicy: Record<Policy, Evaluation>;
}

export interface FoldResult extends PolicyEvaluations {
  readonly testTopics: readonly string[];
  readonly chosenPolicy: Policy;
  readonly selections: Record<Policy, Selection>;
}

export interface CrossValidation {
  readonly preset: string;
  readonly seed: number;
  /** Whether each test argument was scored without the rest of its side. */
  readonly oneAtATime: boolean;
  readonly folds: readonly FoldResult[];
  /** Ratios are means over the folds that have them, and counts are sums. */
  readonly mean: PolicyEvaluations;
}
