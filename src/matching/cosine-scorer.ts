import type { PairScores, SideTexts } from '../domain/matching.js';
import { runInSlices, type Steps } from '../domain/steps.js';
import { embedInChunks, type TextEncoder } from './embed-in-chunks.js';
import type { Scorer, ScoringContext } from './scorer.js';
import { zeroScores } from './zero-scores.js';

type Vectors = ReadonlyMap<string, Float32Array>;

/** A row of scores that waits for its argument's vector. */
interface Row {
  keyPoints: readonly string[];
  scores: Float64Array;
  start: number;
}

/** The cosine of the two texts' vectors. Only key points' vectors are all kept in memory; arguments' stream past. */
export class CosineScorer implements Scorer {
  constructor(private readonly encoder: TextEncoder) {}

  async score(sides: readonly SideTexts[], { embeddings, onProgress }: ScoringContext): Promise<PairScores[]> {
    const { results, keyPoints, rowsByArgument } = await runInSlices(plan(sides));
    const total = keyPoints.size + rowsByArgument.size;
    const embed = (texts: Iterable<string>, doneBefore: number): AsyncGenerator<Vectors> =>
      embedInChunks(texts, this.encoder, embeddings, (done) =>
        onProgress?.({ task: 'Encoding texts', done: doneBefore + done, total }),
      );

    const keyPointVectors = new Map<string, Float32Array>();
    for await (const vectors of embed(keyPoints, 0)) {
      vectors.forEach((vector, text) => keyPointVectors.set(text, vector));
    }
    for await (const vectors of embed(rowsByArgument.keys(), keyPoints.size)) {
      await runInSlices(fillRows(rowsByArgument, vectors, keyPointVectors));
    }
    return results;
  }
}

function* plan(
  sides: readonly SideTexts[],
): Steps<{ results: PairScores[]; keyPoints: Set<string>; rowsByArgument: Map<string, Row[]> }> {
  const results: PairScores[] = [];
  const keyPoints = new Set<string>();
  const rowsByArgument = new Map<string, Row[]>();
  for (const side of sides) {
    const result = zeroScores(side);
    results.push(result);
    if (result.scores.length === 0) continue;
    for (const text of side.keyPoints) keyPoints.add(text);
    for (const [argument, text] of side.arguments.entries()) {
      const row = { keyPoints: side.keyPoints, scores: result.scores, start: argument * result.keyPointCount };
      const rows = rowsByArgument.get(text);
      if (rows) rows.push(row);
      else rowsByArgument.set(text, [row]);
      yield;
    }
  }
  return { results, keyPoints, rowsByArgument };
}

function* fillRows(rowsByArgument: Map<string, Row[]>, vectors: Vectors, keyPointVectors: Vectors): Steps<void> {
  for (const [text, vector] of vectors) {
    for (const { keyPoints, scores, start } of rowsByArgument.get(text)!) {
      for (let keyPoint = 0; keyPoint < keyPoints.length; keyPoint++) {
        scores[start + keyPoint] = cosine(vector, keyPointVectors.get(keyPoints[keyPoint])!);
      }
      yield;
    }
  }
}

/** Of unit vectors. Rounding can carry their product past 1. */
function cosine(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let dimension = 0; dimension < a.length; dimension++) sum += a[dimension] * b[dimension];
  return Math.max(-1, Math.min(1, sum));
}
