import { createHash } from 'node:crypto';
import type { PairScores, SideTexts } from '../../domain/matching.js';
import { forEachInSteps, runAtOnce, runInSlices, type Steps } from '../../domain/steps.js';
import { joinParts } from '../../matching/parts/join-parts.js';
import { hasSplitComment } from '../../matching/parts/part-comments.js';
import type { CacheKey, Sized } from '../../store/caches/memory-cache.js';
import { StoredEmbeddings } from '../../store/caches/stored-embeddings.js';
import { type ModelVersion, readScores, type ScoredSide, writeScores } from '../../store/caches/stored-scores.js';
import type { SideNode } from '../graph/nodes.js';
import type { Reading } from '../graph/reading.js';
import { deferLongScoring } from '../jobs/kinds/start-scoring.js';
import type { Model } from '../models/model-catalog.js';
import { sideLayout, type View, viewName, viewTexts, viewVersion } from './side-layout.js';

export type SideScores = PairScores & Sized;

/** The scores of the side's arguments and key points, computed and stored if need be. */
export async function sideScores(reading: Reading, side: SideNode, view: View): Promise<SideScores> {
  return joined(reading, side, view, await partScores(reading, side, view));
}

/** The same, if memory or the database holds them for the side's present texts. It never runs the model. */
export async function storedScores(reading: Reading, side: SideNode, model: Model): Promise<SideScores | null> {
  const stored = await storedPartScores(reading, side, { model });
  return stored && joined(reading, side, { model }, stored);
}

export function storedPartScores(reading: Reading, side: SideNode, view: View): Promise<SideScores | null> {
  const { memory, sql } = reading.app;
  const cached = memory.get<SideScores>(cacheKey(side, view));
  if (cached) return Promise.resolve(cached);
  const load = async (sides: readonly SideNode[]): Promise<(SideScores | null)[]> => {
    const texts = await Promise.all(sides.map((one) => viewTexts(reading, one, view)));
    const stored = await readScores(sql, versionOf(view), await runInSlices(toScoredSides(sides, texts)));
    return sides.map((one, index) => {
      const scores = stored[index] && toSideScores(texts[index], stored[index]);
      if (scores) memory.set(cacheKey(one, view), scores);
      return scores;
    });
  };
  return reading.once(`stored-scores:${versionOf(view).fingerprint}`, () => reading.sideLoader(load)).load(side);
}

/** The scores of the texts that the model reads. Requests that want the same side at once share one run. */
export async function partScores(reading: Reading, side: SideNode, view: View): Promise<SideScores> {
  const stored = await storedPartScores(reading, side, view);
  if (stored) return stored;
  const { memory, sql, onProgress } = reading.app;
  const compute = async (sides: SideNode[]): Promise<SideScores[]> => {
    const texts = await Promise.all(sides.map((one) => viewTexts(reading, one, view)));
    const results = await view.model.scorer.score(texts, { embeddings: new StoredEmbeddings(sql), onProgress });
    const scores = results.map((result) => result.scores);
    await writeScores(sql, versionOf(view), await runInSlices(toScoredSides(sides, texts)), scores);
    return texts.map((own, index) => toSideScores(own, scores[index]));
  };
  const loader = reading.once(`new-scores:${versionOf(view).fingerprint}`, () =>
    reading.sideLoader(async (sides) => {
      await deferLongScoring(reading, sides, view);
      return memory.getMany(sides, (one) => cacheKey(one, view), compute);
    }),
  );
  return loader.load(side);
}

function joined(reading: Reading, side: SideNode, view: View, ofParts: PairScores): Promise<SideScores> {
  const { slot, version } = cacheKey(side, view);
  return reading.cached({ slot: `joined-${slot}`, version }, async () => {
    const { parts, keyPointOf } = await sideLayout(reading, side, view);
    const { argumentCount, keyPointCount, scores } = await runInSlices(joinParts(ofParts, null, parts, keyPointOf));
    const whole = { argumentCount, keyPointCount, scores, byteSize: scores.byteLength };
    if (keyPointOf.length === keyPointCount && !hasSplitComment(parts)) return whole;
    const selectByParts: PairScores['selectByParts'] = (select) =>
      runAtOnce(joinParts(ofParts, select(ofParts), parts, keyPointOf)).selected;
    return { ...whole, selectByParts, byteSize: scores.byteLength + ofParts.scores.byteLength };
  });
}

/** Each view has its own stored scores, so that looking at one does not displace another's. */
function versionOf(view: View): ModelVersion {
  return { name: view.model.name, fingerprint: view.model.fingerprint + viewName(view) };
}

function cacheKey(side: SideNode, view: View): CacheKey {
  return { slot: `scores:${side.id}:${versionOf(view).fingerprint}`, version: viewVersion(side, view) };
}

function toSideScores(texts: SideTexts, scores: Float64Array): SideScores {
  const [argumentCount, keyPointCount] = [texts.arguments.length, texts.keyPoints.length];
  return { argumentCount, keyPointCount, scores, byteSize: scores.byteLength };
}

function* toScoredSides(sides: readonly SideNode[], texts: readonly SideTexts[]): Steps<ScoredSide[]> {
  const scored: ScoredSide[] = [];
  for (const [index, own] of texts.entries()) {
    const hash = createHash('sha256').update(JSON.stringify({ ...own, arguments: null }));
    yield* forEachInSteps(own.arguments, (text) => hash.update(`${text.length} ${text}`));
    const textsFingerprint = hash.digest('hex');
    scored.push({ sideId: sides[index].id, textsFingerprint, pairCount: own.arguments.length * own.keyPoints.length });
    yield;
  }
  return scored;
}
