import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { type AdapterRun, trainAdapters } from '../../src/neural/training/train-adapters.js';
import { NO_HUB } from './model-sources.js';
import { temporaryFolder } from './temporary-folder.js';
import { pinFolder, TINY_MAX_TOKENS, writeTinyCheckpoint } from './tiny-checkpoint.js';

const root = temporaryFolder();
const STEPS = 40;
const run: AdapterRun = {
  base: await pinFolder(await writeTinyCheckpoint('bert', join(root, 'base'))),
  maxTokens: TINY_MAX_TOKENS,
  precision: 'int8',
  readout: 'vector',
  rank: 2,
  frozenShare: 0,
  learningRate: 0.02,
  seed: 1,
  batches: Array.from({ length: STEPS }, () => ({
    inputs: ['a a b', 'g h', 'a a c'],
    examples: [
      { inputs: [0, 1], target: 1, weight: 0.5 },
      { inputs: [0, 2], target: 0, weight: 0.5 },
    ],
    contests: [],
  })),
};

async function train(folder: string, changes: Partial<AdapterRun> = {}, failAt = Infinity) {
  const steps: number[] = [];
  const onStep = (done: number) => {
    if (done === failAt) throw new Error('interrupted');
    steps.push(done);
  };
  const environment = { sources: NO_HUB, workFolder: join(root, folder), secondsBetweenSaves: 0, onStep };
  const { adapters, logits } = await trainAdapters({ ...run, ...changes }, environment);
  return { steps, parameters: [...adapters.parameters], logits: logits.map((values) => [...values]) };
}

const whole = await train('whole');

test('adapters learn to match the text that looks less alike', () => {
  const [first, last] = [whole.logits[0], whole.logits[STEPS - 1]];
  expect(first[0]).toBeLessThan(first[1]);
  expect(last[0]).toBeGreaterThan(1);
  expect(last[1]).toBeLessThan(-1);
});

test('an interrupted run resumes where it stopped, with the same result to the last bit', async () => {
  await expect(train('resumed', {}, 25)).rejects.toThrow(/interrupted.*resumes/);
  expect(await train('resumed')).toEqual({ ...whole, steps: whole.steps.slice(25) });
});

test('another seed is another run', async () => {
  expect((await train('whole', { seed: 2 })).parameters).not.toEqual(whole.parameters);
});

test('a damaged save is trained again, and a finished one needs not even the base', async () => {
  await expect(train('damaged', {}, 3)).rejects.toThrow();
  const [name] = readdirSync(join(root, 'damaged'));
  writeFileSync(join(root, 'damaged', name), 'noise');
  expect(await train('damaged')).toEqual(whole);
  rmSync(run.base.repository, { recursive: true });
  expect(await train('damaged')).toEqual({ ...whole, steps: [] });
});
