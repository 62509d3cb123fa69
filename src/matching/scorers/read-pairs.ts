import type { PairScores, SideTexts } from '../../domain/matching.js';
import { runInSlices, type Steps } from '../../domain/steps.js';
import { joinPair } from '../../neural/encoder-settings.js';
import type { ScoringContext } from '../scorer.js';
import { type Embedder, embedInChunks } from './embed-in-chunks.js';
import { zeroScores } from './zero-scores.js';

const CHUNK_PAIRS = 2000;

/** Where the output for each joined pair is to go. */
type Chunk = Map<string, { scores: Float64Array; pair: number }[]>;

/**
 * A cross-encoder's output for the wanted pairs of each side, and NaN for the others. Outputs are cached like vectors
 * of length 1. `wanted` is laid out like the scores; without it all pairs are read.
 */
export async function readPairs(
  encoder: Embedder,
  sides: readonly SideTexts[],
  { embeddings, onProgress }: ScoringContext,
  wanted?: readonly Uint8Array[],
): Promise<PairScores[]> {
  const results = sides.map(zeroScores);
  const total = await runInSlices(countWanted(results, wanted));
  const pairs = listPairs(sides, results, wanted);
  for (let doneBefore = 0; doneBefore < total; doneBefore += CHUNK_PAIRS) {
    const chunk = await runInSlices(takeChunk(pairs));
    const size = Math.min(CHUNK_PAIRS, total - doneBefore);
    const report = (done: number): void =>
      onProgress?.({ task: 'Reading pairs', done: doneBefore + Math.floor((size * done) / chunk.size), total });
    for await (const outputs of embedInChunks(chunk.keys(), encoder, embeddings, report)) {
      for (const [input, [output]] of outputs) for (const { scores, pair } of chunk.get(input)!) scores[pair] = output;
    }
  }
  return results;
}

function* countWanted(results: readonly PairScores[], wanted?: readonly Uint8Array[]): Steps<number> {
  let total = 0;
  for (const [side, { scores, keyPointCount }] of results.entries()) {
    for (let pair = 0; pair < scores.length; pair++) {
      scores[pair] = NaN;
      total += wanted?.[side][pair] ?? 1;
      if (pair % keyPointCount === 0) yield;
    }
  }
  return total;
}

type ListedPair = { input: string; scores: Float64Array; pair: number };

function* listPairs(
  sides: readonly SideTexts[],
  results: readonly PairScores[],
  wanted?: readonly Uint8Array[],
): Generator<ListedPair, void> {
  for (const [side, { scores, keyPointCount }] of results.entries()) {
    const { arguments: texts, keyPoints } = sides[side];
    for (let pair = 0; pair < scores.length; pair++) {
      if (wanted?.[side][pair] === 0) continue;
      yield { input: joinPair(texts[Math.floor(pair / keyPointCount)], keyPoints[pair % keyPointCount]), scores, pair };
    }
  }
}

function* takeChunk(pairs: Iterator<ListedPair, void>): Steps<Chunk> {
  const chunk: Chunk = new Map();
  for (let count = 0; count < CHUNK_PAIRS; count++) {
    const { value } = pairs.next();
    if (!value) break;
    if (!chunk.has(value.input)) chunk.set(value.input, []);
    chunk.get(value.input)!.push(value);
    yield;
  }
  return chunk;
}
