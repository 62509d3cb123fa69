import { expect, test } from '@jest/globals';
import { PAIR } from '../../src/domain/labels.js';
import { type BatchPlan, planBatches } from '../../src/matching/training/plan-batches.js';
import { letterSides } from './letter-sides.js';

const plan: BatchPlan = {
  joinsPairs: false,
  argumentsPerBatch: 24,
  maxTokens: 256,
  seed: 1,
  chooseKeyPoints: (side) => [...side.texts.keyPoints.keys()],
};

test('each pair of a labelled argument is learned once, toward its label', () => {
  const [side] = letterSides(['d'], 50);
  side.labeled[0] = 0;
  side.labels.pairs[3] = PAIR.undecided;
  const planned = planBatches([side], plan);
  const learned = planned.flatMap(({ batch: { inputs, examples }, pairs }) =>
    pairs.map((pair, index) => [pair, ...examples[index].inputs.map((input) => inputs[input]), examples[index].target]),
  );
  const expected = [...side.labels.pairs].map((label, pair) => [
    pair,
    side.texts.arguments[Math.floor(pair / 3)],
    'abc'[pair % 3],
    [0.4, 0, 1][label],
  ]);
  expect(learned.sort((a, b) => Number(a[0]) - Number(b[0]))).toEqual(expected.slice(3));
  expect(planned.map(({ pairs }) => pairs.length / 3).sort()).toEqual([15, 17, 17]);
});

test('the right entries of a contest share a letter, whether they are key points or other arguments', () => {
  const [{ batch, pairs }] = planBatches(letterSides(['d'], 20), plan);
  const shareLetter = (example: number) =>
    [...'abc'].some((letter) => batch.examples[example].inputs.every((input) => batch.inputs[input].includes(letter)));
  const right = batch.contests.flatMap((contest) => contest.right);
  expect(new Set(right.map((example) => example < pairs.length))).toEqual(new Set([true, false]));
  expect(right.filter((example) => !shareLetter(example))).toEqual([]);
  expect(batch.contests.flatMap(({ wrong }) => wrong).filter(shareLetter)).toEqual([]);
});

test.each([false, true])('long texts and many key points do not make a batch large (pairs: %s)', (joinsPairs) => {
  const texts = (count: number, word: string) =>
    Array.from({ length: count }, (_, index) => `${index} ${word.repeat(999)}`);
  const side = {
    texts: { topic: 'd', arguments: texts(30, 'a '), keyPoints: texts(200, 'b ') },
    labels: { argumentCount: 30, keyPointCount: 200, pairs: new Uint8Array(6000).fill(PAIR.noMatch) },
    labeled: new Uint8Array(30).fill(1),
  };
  const planned = planBatches([side], { ...plan, joinsPairs });
  expect(Math.max(...planned.map(({ batch }) => batch.inputs.length)) * (joinsPairs ? 512 : 256)).toBeLessThanOrEqual(
    2048,
  );
  expect(new Set(planned.flatMap(({ pairs }) => pairs.map((pair) => Math.floor(pair / 200)))).size).toBe(30);
});
