import { createHash } from 'node:crypto';
import type { PairScores, SideTexts } from '../../domain/matching.js';
import type { CacheKey, Sized } from '../../store/caches/memory-cache.js';
import { StoredEmbeddings } from '../../store/caches/stored-embeddings.js';
import { readScores, type ScoredSide, writeScores } from '../../store/caches/stored-scores.js';
import type { SideNode } from '../graph/nodes.js';
import type { Reading } from '../graph/reading.js';
import type { SideKeys } from '../models/imported-scores.js';
import type { Model } from '../models/model-catalog.js';

export type SideScores = PairScores & Sized;

export async function sideTexts(reading: Reading, side: SideNode): Promise<SideTexts & SideKeys> {
  const rows = (await reading.content(side)).arguments;
  return {
    topic: side.topic.text,
    arguments: rows.map(({ text }) => text),
    keyPoints: side.keyPoints.map(({ text }) => text),
    argumentKeys: rows.map(({ key }) => key),
    keyPointKeys: side.keyPoints.map(({ key }) => key),
  };
}

/** Changes whenever the side's texts may have. */
export function textsVersion(side: SideNode): string {
  return `${side.contentRevision}:${side.topic.text}`;
}

/** The side's scores if memory or the database holds them for its present texts. It never runs the model. */
export function storedScores(reading: Reading, side: SideNode, model: Model): Promise<SideScores | null> {
  const { memory, sql } = reading.app;
  const cached = memory.get<SideScores>(cacheKey(side, model));
  if (cached) return Promise.resolve(cached);
  const load = async (sides: readonly SideNode[]): Promise<(SideScores | null)[]> => {
    const texts = await Promise.all(sides.map((one) => sideTexts(reading, one)));
    const stored = await readScores(sql, model, toScoredSides(sides, texts));
    return sides.map((one, index) => {
      const scores = stored[index] && toSideScores(one, stored[index]);
      if (scores) memory.set(cacheKey(one, model), scores);
      return scores;
    });
  };
  return reading.once(`stored-scores:${model.fingerprint}`, () => reading.sideLoader(load)).load(side);
}

/** The side's scores, computed and stored if need be. Requests that want the same side at once share one run. */
export async function sideScores(reading: Reading, side: SideNode, model: Model): Promise<SideScores> {
  const stored = await storedScores(reading, side, model);
  if (stored) return stored;
  const { memory, sql, onProgress } = reading.app;
  const compute = async (sides: SideNode[]): Promise<SideScores[]> => {
    const texts = await Promise.all(sides.map((one) => sideTexts(reading, one)));
    const results = await model.scorer.score(texts, { embeddings: new StoredEmbeddings(sql), onProgress });
    await writeScores(
      sql,
      model,
      toScoredSides(sides, texts),
      results.map(({ scores }) => scores),
    );
    return sides.map((one, index) => toSideScores(one, results[index].scores));
  };
  const loader = reading.once(`new-scores:${model.fingerprint}`, () =>
    reading.sideLoader((sides) => memory.getMany(sides, (one) => cacheKey(one, model), compute)),
  );
  return loader.load(side);
}

function cacheKey(side: SideNode, model: Model): CacheKey {
  return { slot: `scores:${side.id}:${model.fingerprint}`, version: textsVersion(side) };
}

function toSideScores(side: SideNode, scores: Float64Array): SideScores {
  return {
    argumentCount: side.argumentCount,
    keyPointCount: side.keyPoints.length,
    scores,
    byteSize: scores.byteLength,
  };
}

function toScoredSides(sides: readonly SideNode[], texts: readonly SideTexts[]): ScoredSide[] {
  return sides.map((side, index) => ({
    sideId: side.id,
    textsFingerprint: createHash('sha256').update(JSON.stringify(texts[index])).digest('hex'),
    pairCount: side.argumentCount * side.keyPoints.length,
  }));
}
