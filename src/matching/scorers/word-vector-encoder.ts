import { runInSlices, type Steps } from '../../domain/steps.js';
import { digest } from '../../neural/digest.js';
import { fromFloat16 } from '../../neural/weights/weight.js';
import { addScaled, normalize } from '../vector-algebra.js';
import { countTerms } from './count-terms.js';
import type { Embedder } from './embed-in-chunks.js';

export interface WordVectors {
  /** In lower case. */
  readonly words: readonly string[];
  /** float16, a row for each word. */
  readonly vectors: Uint16Array;
}

/** The mean of a text's known words, at unit length; zero if it has none. */
export function wordVectorEncoder({ words, vectors }: WordVectors): Embedder {
  const width = vectors.length / words.length;
  const rows = new Map(words.map((word, row) => [word, row]));
  function* average(texts: readonly string[]): Steps<Float32Array[]> {
    const means: Float32Array[] = [];
    for (const text of texts) {
      const sum = new Float32Array(width);
      for (const [word, count] of countTerms(text)) {
        const row = rows.get(word);
        if (row !== undefined) addScaled(sum, fromFloat16(vectors.subarray(row * width, (row + 1) * width)), count);
      }
      means.push(normalize(sum));
      yield;
    }
    return means;
  }
  return { fingerprint: digest(['word vectors', words, vectors]), encode: (texts) => runInSlices(average(texts)) };
}
