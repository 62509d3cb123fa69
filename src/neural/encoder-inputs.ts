import type { EncoderDescription } from './describe-encoder.js';

/** Token ids of texts that all have the same number of tokens, so that there is no padding and no mask. */
export type TokenBatch = readonly (readonly number[])[];

export interface IntegerTensor {
  shape: number[];
  values: Int32Array;
}

const BUCKETS_PER_DIRECTION = 16;
const EXACT_DISTANCES = 8;

/** How to compute each input that an encoder's graph may declare. */
export const ENCODER_INPUTS = {
  tokens: (batch) => perToken(batch, batch.flat()),
  tokenTypes: (batch) => perToken(batch, new Array<number>(batch.length * batch[0].length).fill(0)),
  positions: (batch, { paddingPosition }) =>
    perToken(
      batch,
      batch.flatMap((tokens) => positionsOf(tokens, paddingPosition)),
    ),
  distanceBuckets: ([{ length }]) => ({
    shape: [1, length, length],
    values: new Int32Array(length * length).map((_, cell) => bucketOf((cell % length) - Math.floor(cell / length))),
  }),
} satisfies Record<string, (batch: TokenBatch, description: EncoderDescription) => IntegerTensor>;

export type EncoderInput = keyof typeof ENCODER_INPUTS;

function perToken(batch: TokenBatch, values: number[]): IntegerTensor {
  return { shape: [batch.length, batch[0].length], values: Int32Array.from(values) };
}

/** As in transformers, a padding token that is spelled out in a text takes the padding position. */
function positionsOf(tokens: readonly number[], paddingPosition: number | null): number[] {
  let position = paddingPosition ?? -1;
  return tokens.map((token) => (token === paddingPosition ? token : ++position));
}

/** MPNet's bucket for a key that lies `offset` tokens after its query: exact nearby, then two for each doubling. */
function bucketOf(offset: number): number {
  const distance = Math.abs(offset);
  const bucket =
    distance < EXACT_DISTANCES ? distance : EXACT_DISTANCES + Math.floor(2 * Math.log2(distance / EXACT_DISTANCES));
  return Math.min(bucket, BUCKETS_PER_DIRECTION - 1) + (offset > 0 ? BUCKETS_PER_DIRECTION : 0);
}
