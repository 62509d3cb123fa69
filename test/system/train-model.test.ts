import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import type { Progress } from '../../src/domain/progress.js';
import { readModelCard, readModelFile } from '../../src/matching/files/model-file.js';
import { openModelFile } from '../../src/matching/files/open-model-file.js';
import { encodersOf, type ScorerDefinition } from '../../src/matching/files/scorer-definition.js';
import { crossValidate } from '../../src/matching/training/cross-validate.js';
import { type EncoderRecipe, findPreset, type Recipe } from '../../src/matching/training/presets.js';
import { trainByRecipe, type TrainingRequest, trainModel } from '../../src/matching/training/train-model.js';
import { evaluateSides } from '../evaluation/at-once.js';
import { NO_HUB } from '../neural/model-sources.js';
import { temporaryFolder } from '../neural/temporary-folder.js';
import { pinFolder, writeTinyCheckpoint } from '../neural/tiny-checkpoint.js';
import { letterSides } from '../matching/letter-sides.js';

const root = temporaryFolder();
const base = await writeTinyCheckpoint('bert', join(root, 'tiny'), { classifier: true });
const train = letterSides(['d', 'e', 'f'], 1000);
const dev = letterSides(['g', 'h'], 100);
const unseen = letterSides(['d e'], 200, 0.1);
const environment = { sources: NO_HUB, workFolder: join(root, 'work'), embeddings: null };

async function fit(request: Partial<TrainingRequest>, progress: Progress[] = []): Promise<Uint8Array> {
  return trainModel(
    { name: 'mine', train, dev, ...request },
    { ...environment, onProgress: (report) => progress.push(report) },
  );
}

async function onTinyBase(preset: string, stage: 'encoder' | 'crossEncoder'): Promise<EncoderRecipe> {
  const recipe = findPreset(preset).recipe as Extract<Recipe, { kind: 'head' }>;
  return { ...recipe[stage]!, base: await pinFolder(base), maxTokens: 152 };
}

function fitRecipe(recipe: Recipe): Promise<Uint8Array> {
  return trainByRecipe(
    'own',
    { ...findPreset('fast'), recipe, seed: 1, wordVectors: null },
    { train, dev },
    environment,
  );
}

async function evaluate(file: Uint8Array, sides = unseen) {
  const model = openModelFile(file, NO_HUB);
  const scores = await model.scorer
    .score(
      sides.map(({ texts }) => texts),
      { embeddings: null },
    )
    .finally(() => model.close());
  return evaluateSides(
    sides.map((side, index) => ({ ...side, scores: scores[index] })),
    model.selections[model.defaultPolicy],
  ).all;
}

const progress: Progress[] = [];
const tuned = await fit({ preset: 'fast', base }, progress);

describe('a bi-encoder with a head', () => {
  test('needs no train topics if its encoder is frozen', async () => {
    expect((await evaluate(await fit({ preset: 'frozen', base, train: [] }))).f1).toBeGreaterThan(0.8);
  });

  test('has a card that says how it was made, without the path of its base', () => {
    const card = readModelCard(tuned);
    expect(card).toMatchObject({
      name: 'mine',
      preset: 'fast',
      base: 'tiny',
      trainTopics: ['d', 'e', 'f'],
      devTopics: ['g', 'h'],
      maxTokens: 152,
    });
    expect(card.recipe).toContainEqual({ name: 'encoder.learningRate', value: '0.001' });
    expect(JSON.stringify(card)).not.toContain(root);
    expect(openModelFile(tuned, NO_HUB).fittedTopics).toEqual([...'defgh']);
  });

  test('reports every step', () => {
    const steps = progress.filter(({ task }) => task === 'Training the encoder');
    expect(steps.map(({ done }) => done)).toEqual([...Array(steps[0].total + 1).keys()]);
  });

  test('comes out the same from sides in another order, without training again', async () => {
    const again: Progress[] = [];
    const file = await fit({ preset: 'fast', base, train: train.toReversed(), dev: dev.toReversed() }, again);
    expect(Buffer.compare(file, tuned)).toBe(0);
    expect(again.map(({ task }) => task)).not.toContain('Training the encoder');
  });

  test('is refitted to one topic with its adapters kept', async () => {
    const [own] = letterSides(['e f'], 100).map((side) => ({
      ...side,
      labeled: side.labeled.map((_, argument) => Number(argument < 70)),
    }));
    const refitted = await fit({ refit: tuned, name: 'refitted', dev: [own] });
    const [before, after] = [tuned, refitted].map((file) => readModelFile(file));
    expect(encodersOf(after.scorer)).toEqual(encodersOf(before.scorer));
    expect(after.scorer).not.toEqual(before.scorer);
    expect(after.card).toMatchObject({ name: 'refitted', trainTopics: [...'defgh'], devTopics: ['e f'] });
    expect((await evaluate(refitted)).f1).toBeGreaterThan((await evaluate(tuned)).f1! - 0.05);
  });

  test('is refitted to a side without a stance by the head that scores such sides', async () => {
    const own = letterSides(['e f'], 100).map((side) => ({
      ...side,
      texts: { ...side.texts, isMixed: true as const },
    }));
    const [before, after] = [tuned, await fit({ refit: tuned, dev: own })].map(
      (file) => (readModelFile(file).scorer as Extract<ScorerDefinition, { kind: 'head' }>).head,
    );
    expect(after.oneStance).toEqual(before.oneStance);
    expect(after.mixed).not.toEqual(before.mixed);
  });

  test('is cross-validated as its file scores, and one argument at a time too', async () => {
    const request = { preset: 'fast', base, folds: [{ train, dev, test: unseen }] };
    const whole = await crossValidate(request, environment);
    const alone = await crossValidate({ ...request, oneAtATime: true }, environment);
    expect(whole.mean.chosen.all).toEqual(await evaluate(tuned));
    expect(alone.folds[0].selections).toEqual(whole.folds[0].selections);
    expect(alone.mean.chosen).not.toEqual(whole.mean.chosen);
    expect(alone.mean.chosen.all.f1).toBeGreaterThan(whole.mean.chosen.all.f1! - 0.1);
  });
});

test('a cross-encoder learns more than its entailment classifier knew', async () => {
  const [nli, cascade] = await Promise.all(
    ['nli', 'cascade'].map(async (preset) => evaluate(await fit({ preset, base }))),
  );
  expect(cascade.f1).toBeGreaterThan(nli.f1! + 0.1);
});

test('adapters teach an encoder to match by its cosines alone', async () => {
  const encoder = await onTinyBase('fast', 'encoder');
  const [untuned, adapted] = await Promise.all(
    // So small an encoder needs a larger learning rate than a real one.
    [null, { ...encoder.tuning!, learningRate: 0.02 }].map(async (tuning) =>
      evaluate(await fitRecipe({ kind: 'encoder', encoder: { ...encoder, tuning } })),
    ),
  );
  expect(adapted.f1).toBeGreaterThan(untuned.f1! + 0.2);
});

test('a cascade keeps the adapters of its first stage and adds a cross-encoder', async () => {
  const file = await fitRecipe({
    kind: 'head',
    encoder: await onTinyBase('fast', 'encoder'),
    crossEncoder: await onTinyBase('accurate', 'crossEncoder'),
  });
  const [first, second] = encodersOf(readModelFile(file).scorer);
  expect([first]).toEqual(encodersOf(readModelFile(tuned).scorer));
  expect(second).toMatchObject({ readout: 'logit', adapters: { rank: 8 } });
  expect((await evaluate(file)).f1).toBeGreaterThan((await evaluate(tuned)).f1! - 0.03);
});

test('the baselines never match, and match at the rate of the train topics', async () => {
  expect(await evaluate(await fit({ preset: 'majority' }))).toMatchObject({ precision: null, recall: 0 });
  const many = [
    { ...train[0], texts: { ...train[0].texts, arguments: train[0].texts.arguments.map((_, index) => `${index}`) } },
  ];
  const rate = expect.closeTo(1 / 3.5, 1);
  expect(await evaluate(await fit({ preset: 'random' }), many)).toMatchObject({ precision: rate, recall: rate });
});

test('glove averages the vectors of a word2vec file, which the model no longer needs', async () => {
  const vectorsFile = join(root, 'vectors.txt');
  writeFileSync(vectorsFile, '4 2\nBus 3 0 \ntrain 0 4\n. . . 9 9\nbus 7 7\n');
  const model = openModelFile(await fit({ preset: 'glove', vectorsFile }), NO_HUB);
  writeFileSync(vectorsFile, 'bus 1 2\ntrain 1 x\n');
  const side = { topic: 'd', arguments: ['The bus, the train', 'unknown'], keyPoints: ['bus'] };
  const [{ scores }] = await model.scorer.score([side], { embeddings: null });
  expect([...scores]).toEqual([expect.closeTo(0.6, 6), 0]);
  await expect(fit({ preset: 'glove', vectorsFile })).rejects.toThrow(/line 2 is malformed/);
});

test('cross-validation averages the folds', async () => {
  const folds = dev.map((side, index) => ({ train, dev: [dev[1 - index]], test: [side] }));
  const result = await crossValidate({ preset: 'random', folds }, environment);
  const [first, second] = result.folds.map(({ byPolicy }) => byPolicy.BEST_MATCH.all);
  expect(first.f1).not.toBe(second.f1);
  expect(result.mean.byPolicy.BEST_MATCH.all).toMatchObject({ pairs: 600, f1: (first.f1! + second.f1!) / 2 });
  const leaking = crossValidate({ preset: 'random', folds: [{ train, dev, test: dev }] }, environment);
  await expect(leaking).rejects.toThrow(/"g" is both a dev and a test topic/);
});

test.each<[Partial<TrainingRequest>, RegExp]>([
  [{ refit: tuned, dev: letterSides(['g'], 15) }, /Too few labels: the dev topics need at least 20 matching/],
  [{ preset: 'fast', train: [] }, /train topics need .* have 0 and 0.*refit/],
  [{ preset: 'fast', dev: train }, /"d" is both a train and a dev topic/],
  [{ preset: 'best' }, /no preset "best". Choose one of fast, standard/],
  [{ preset: 'tfidf', base }, /takes no base/],
  [{ preset: 'glove' }, /needs a file of word vectors/],
  [{ seed: 1.5 }, /seed must be a whole number/],
  [{ refit: tuned, base }, /neither a base/],
])('request %# is refused', async (request, message) => {
  await expect(fit(request)).rejects.toMatchObject({ code: 'BAD_USER_INPUT', message: expect.stringMatching(message) });
});
