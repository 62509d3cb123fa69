import type { Scorer } from '../scorer.js';
import { dot } from '../vector-algebra.js';
import type { Embedder } from './embed-in-chunks.js';
import { VectorScorer } from './vector-scorer.js';

/** The cosine of the two texts' vectors. */
export function cosineScorer(encoder: Embedder): Scorer {
  return new VectorScorer(encoder, ({ keyPoints }) => ({
    context: keyPoints,
    *prepare(vectors) {
      const targets = keyPoints.map((text) => vectors.get(text)!);
      yield;
      // Rounding can carry the product of unit vectors past 1.
      return (_, vector, row) => row.set(targets.map((target) => Math.max(-1, Math.min(1, dot(vector, target)))));
    },
  }));
}
