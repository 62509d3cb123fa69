import type { Readout } from '../encoder-settings.js';
import type { EncoderDescription } from './describe-encoder.js';

/** The token ids of each text. */
export type TokenBatch = readonly (readonly number[])[];

const BUCKETS_PER_DIRECTION = 16;
const EXACT_DISTANCES = 8;

/** What the embedding tables are read with: a number for each token, text after text. */
export function tokenInputs(
  batch: TokenBatch,
  { paddingPosition }: EncoderDescription,
  readout: Readout,
): Record<'tokens' | 'tokenTypes' | 'positions', Int32Array> {
  const marksSecondText = readout !== 'vector' && paddingPosition === null;
  return {
    tokens: Int32Array.from(batch.flat()),
    tokenTypes: Int32Array.from(batch.flatMap((tokens) => (marksSecondText ? typesOf(tokens) : tokens.map(() => 0)))),
    positions: Int32Array.from(batch.flatMap((tokens) => positionsOf(tokens, paddingPosition))),
  };
}

/** What MPNet's attention bias is read with, for each query and key. */
export function distanceBuckets(length: number): Int32Array {
  return new Int32Array(length * length).map((_, cell) => bucketOf((cell % length) - Math.floor(cell / length)));
}

/** 1 for a pair's second text, which follows the first separator and ends with another. */
function typesOf(tokens: readonly number[]): number[] {
  const separator = tokens.indexOf(tokens[tokens.length - 1]);
  return tokens.map((_, place) => Number(place > separator));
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
