import type { Policy, Selection } from '../domain/matching.js';
import type { ModelCard } from './files/model-card.js';
import type { Coefficients } from './head/logistic.js';
import type { Scorer } from './scorer.js';
import type { Embedder } from './scorers/embed-in-chunks.js';

/** A scorer, with the settings that were tuned for it. */
export interface Model {
  readonly name: string;
  readonly description: string;
  /** Of everything but the texts that scores depend on. It is known without loading or downloading the model. */
  readonly fingerprint: string;
  readonly scorer: Scorer;
  /** Gives the vectors of single texts that the scorer works from. A model without them cannot discover key points. */
  readonly embedder?: Embedder;
  /** Tells praise from complaint by those vectors. Only a model with a head has it. */
  readonly polarity?: Coefficients;
  /** What the scorer runs, in order, for estimates of its time. */
  readonly encoders: readonly { fingerprint: string; readsPairs: boolean; weightBytes: number }[];
  readonly defaultPolicy: Policy;
  readonly selections: Record<Policy, Selection>;
  /** The texts of the topics whose labels shaped the model or its thresholds. Evaluating on them flatters it. */
  readonly fittedTopics: readonly string[];
  /** A text is cut to this many tokens. Null where it is read whole. */
  readonly maxTokens: number | null;
  /** For each text, whether it is cut. A long or non-ASCII text needs the model's tokenizer, and so its download. */
  findCutTexts(this: void, texts: readonly string[]): Promise<boolean[]>;
  /** Null for a model that does not come from a model file. */
  readonly card: ModelCard | null;
}
