import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { POLICIES } from '../../src/domain/matching.js';
import { evaluateSides } from '../../src/evaluation/evaluate-sides.js';
import { rankKeyPoints } from '../../src/evaluation/rank-key-points.js';
import { tuneThresholds } from '../../src/evaluation/tune-thresholds.js';
import { openBuiltInModels } from '../../src/matching/built-in-models.js';
import { readArgkpSides } from '../evaluation/argkp-sides.js';
import { startMockHub } from '../neural/mock-hub.js';
import { REAL_SOURCES } from '../neural/model-sources.js';
import { describeWithSharedData } from '../support/shared-data.js';
import { MemoryCache } from './memory-cache.js';

const builtIn = openBuiltInModels(REAL_SOURCES);
const hub = await startMockHub((_, response) => response.writeHead(503).end());
const cacheFolder = mkdtempSync(join(tmpdir(), 'kpgraph-models-'));
const offline = openBuiltInModels({ cacheFolder, modelFolder: null, hubEndpoint: hub.endpoint, hubToken: null });

afterAll(async () => {
  await Promise.all([builtIn.close(), offline.close()]);
  hub.close();
  rmSync(cacheFolder, { recursive: true });
});

const side = {
  topic: 'We should build bike lanes',
  arguments: ['Fewer cyclists would be hit by cars', 'Exhaust fumes would go down'],
  keyPoints: ['It reduces air pollution', 'It makes riding a bicycle safer'],
};

test('minilm matches by meaning, and with stored vectors gives the same scores without the model', async () => {
  const embeddings = new MemoryCache();
  const [scores] = await builtIn.defaultModel.scorer.score([side], { embeddings });
  expect([0, 1].map((argument) => rankKeyPoints(scores, argument)[0])).toEqual([1, 0]);
  expect(await offline.defaultModel.scorer.score([side], { embeddings })).toEqual([scores]);
});

test('where minilm cannot be had, each call tries again and says so, and tfidf still works', async () => {
  const [minilm, tfidf] = offline.models.map(
    ({ scorer }) =>
      () =>
        scorer.score([side], { embeddings: null }),
  );
  await expect(minilm()).rejects.toMatchObject({ code: 'MODEL_UNAVAILABLE' });
  await expect(minilm()).rejects.toThrow(/all-MiniLM-L6-v2.*status 503.*KPGRAPH_MODELS/);
  expect(hub.requests).toHaveLength(2);
  expect((await tfidf())[0].scores).toHaveLength(4);
});

describeWithSharedData("ArgKP's dev split", () => {
  test.each(builtIn.models)('$name ships the settings that are best on it', async (model) => {
    const texts = readArgkpSides('dev');
    const scores = await model.scorer.score(texts, { embeddings: null });
    const sides = texts.map((entry, index) => ({ ...entry, scores: scores[index] }));
    const best = POLICIES.map((policy) => tuneThresholds(sides, policy).f1);
    expect(POLICIES.map((policy) => evaluateSides(sides, model.selections[policy]).all.f1)).toEqual(best);
    expect(model.defaultPolicy).toBe(POLICIES[best.indexOf(Math.max(...best))]);
    expect(new Set(model.fittedTopics)).toEqual(new Set(texts.map(({ topic }) => topic)));
  });
});
