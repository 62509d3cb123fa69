/** int8 is about twice as fast. It rounds the linear layers' weights, and each token's activations on their own. */
export const PRECISIONS = ['float32', 'int8'] as const;
export type Precision = (typeof PRECISIONS)[number];

/**
 * What becomes of the token states:
 * - `vector`: their mean, at unit length;
 * - `logit`: for a pair of texts, a trained linear unit on the first token;
 * - `entailment`: for a pair of texts, that class's probability by the checkpoint's own classifier.
 */
export const READOUTS = ['vector', 'logit', 'entailment'] as const;
export type Readout = (typeof READOUTS)[number];

/** Low-rank adapters, on every linear layer above the frozen ones. */
export interface AdapterShape {
  readonly rank: number;
  /** The share of the layers, counted from the input, that has no adapters and so needs no gradients. */
  readonly frozenShare: number;
}

export interface Adapters extends AdapterShape {
  /** float16, laid out by `ParameterLayout`. */
  readonly parameters: Uint16Array;
}

/** With the checkpoint, everything that an encoder's output depends on. */
export interface EncoderSettings {
  /** For each text, the opening and closing token included. */
  readonly maxTokens: number;
  readonly precision: Precision;
  readonly readout: Readout;
  readonly adapters: Adapters | null;
}

/** Two texts as one input of an encoder that reads pairs. */
export function joinPair(first: string, second: string): string {
  return JSON.stringify([first, second]);
}

export function splitPair(input: string): [string, string] {
  return JSON.parse(input) as [string, string];
}
