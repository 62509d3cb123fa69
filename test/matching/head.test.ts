import { expect, test } from '@jest/globals';
import { PAIR } from '../../src/domain/labels.js';
import type { SideTexts } from '../../src/domain/matching.js';
import { runAtOnce } from '../../src/domain/steps.js';
import { fitHead } from '../../src/matching/head/fit-head.js';
import { fitLogistic } from '../../src/matching/head/fit-logistic.js';
import { headScorer } from '../../src/matching/head/head-scorer.js';
import { chooseCoefficients } from '../../src/matching/head/head.js';
import { measureFocus } from '../../src/matching/mixed/measure-focus.js';
import type { Embedder } from '../../src/matching/scorers/embed-in-chunks.js';
import { normalize } from '../../src/matching/vector-algebra.js';
import { letterSides } from './letter-sides.js';

const NO_CACHE = { embeddings: null };

/** Counts letters, beside a direction that all texts share. */
const encoder: Embedder = {
  fingerprint: 'letters',
  encode: async (texts) =>
    texts.map((text) =>
      normalize(Float32Array.of(2, ...[...'abcdefgh'].map((letter) => text.split(letter).length - 1))),
    ),
};
const head = await fitHead(letterSides(['d', 'e', 'f', 'g'], 200, 0.3), { encoder, seed: 1, prior: null }, NO_CACHE);
const scorer = headScorer(encoder, head);
const [unseen] = letterSides(['h'], 1500, 0.3);

test.each([
  [1, 3],
  [2, 3],
  [15, 3],
  [1500, 3],
  [1500, 1],
])('scores are calibrated for %i arguments and %i key points at a time', async (argumentCount, keyPointCount) => {
  const keyPoints = unseen.texts.keyPoints.slice(0, keyPointCount);
  const parts = Array.from({ length: 1500 / argumentCount }, (_, part) => ({
    ...unseen.texts,
    keyPoints,
    arguments: unseen.texts.arguments.slice(part * argumentCount, (part + 1) * argumentCount),
  }));
  const scores = (await scorer.score(parts, NO_CACHE)).flatMap((part) => [...part.scores]);
  const matches = [...unseen.labels.pairs]
    .filter((_, pair) => pair % 3 < keyPointCount)
    .map((label) => Number(label === PAIR.match));
  for (const high of [true, false]) {
    const pairs = [...scores.keys()].filter((pair) => scores[pair] > 0.5 === high);
    const mean = (values: number[]) => pairs.reduce((sum, pair) => sum + values[pair], 0) / pairs.length;
    expect(Math.abs(mean(scores) - mean(matches))).toBeLessThan(0.06);
    expect(Math.abs(mean(scores) - 0.5)).toBeGreaterThan(0.2);
  }
});

test('a side scores the same alone as among others', async () => {
  const sides = [...letterSides(['d e', 'f'], 400), ...letterSides(['g'], 1)].map(({ texts }) => texts);
  const alone = await Promise.all(sides.map((side) => scorer.score([side], NO_CACHE)));
  expect(await scorer.score(sides, NO_CACHE)).toEqual(alone.flat());
});

test('a side whose texts are all the same, or have no letters, still gets probabilities', async () => {
  const sides: SideTexts[] = ['a', '?'].map((text) => ({
    topic: text,
    arguments: [text, text],
    keyPoints: [text, text],
  }));
  const scores = (await scorer.score(sides, NO_CACHE)).flatMap((side) => [...side.scores]);
  expect(scores.filter((score) => score > 0 && score < 1)).toHaveLength(8);
});

const mixed = (side) => ({ ...side, texts: { ...side.texts, isMixed: true } });

test('the topic does not move the scores of a side without a stance', async () => {
  const { texts } = mixed(letterSides(['h'], 40)[0]);
  const [first, second] = await scorer.score([texts, { ...texts, topic: 'aaa bbb' }], NO_CACHE);
  expect(second.scores).toEqual(first.scores);
  expect(new Set(first.scores).size).toBeGreaterThan(10);
});

test('labels without a stance calibrate the scores of such sides, and leave the others alone', async () => {
  const sides = letterSides(['d', 'e', 'f', 'g'], 200, 0.3).map(mixed);
  const refitted = await fitHead(sides, { encoder, seed: 1, prior: head }, NO_CACHE);
  expect(refitted.oneStance).toEqual(head.oneStance);
  const [{ scores }] = await headScorer(encoder, refitted).score([mixed(unseen).texts], NO_CACHE);
  const matches = unseen.labels.pairs.filter((label) => label === PAIR.match).length;
  expect(scores.reduce((sum, score) => sum + score) / matches).toBeCloseTo(1, 1);
});

test('a side is focused if it has many comments on each of a few points', () => {
  const focusOf = (count: number, points: number) => {
    const peers = Array.from({ length: count }, (_, peer) => {
      const centred = new Float32Array(2 * count);
      centred[peer] = centred[count + (peer % points)] = Math.SQRT1_2;
      return { text: '', centred, cosines: [] };
    });
    return runAtOnce(measureFocus(peers));
  };
  expect([focusOf(100, 5), focusOf(100, 50), focusOf(30, 5), focusOf(0, 1)]).toEqual([1, 0, 0, 0]);
});

test('a large side lets other work run in between', async () => {
  const texts = Array.from({ length: 6000 }, (_, index) => `${unseen.texts.arguments[index % 1500]} ${index}`);
  let turns = 0;
  const timer = setInterval(() => turns++, 1);
  await scorer.score([{ ...unseen.texts, arguments: texts }], NO_CACHE).finally(() => clearInterval(timer));
  expect(turns).toBeGreaterThan(5);
});

test('coefficients are interpolated between the fitted sizes, and constant beyond them', () => {
  const byPeers = [2, 8].map((peers) => ({ peers, coefficients: [peers] }));
  const sized = { loneKeyPoint: [-1], loneArgument: [-2], byPeers };
  expect([0, 2, 4, 8, 99].map((peers) => chooseCoefficients(sized, 5, peers)[0])).toEqual([-2, 2, 5, 8, 8]);
  expect(chooseCoefficients(sized, 1, 0)).toEqual([-1]);
});

test('logistic regression finds the log odds, and a heavy penalty keeps the weights of the prior', () => {
  const group = (value: number, matches: number) =>
    Array.from({ length: 10_000 }, (_, index) => ({ features: [value, 7], match: index < matches }));
  const examples = [...group(0, 2000), ...group(10, 9000)];
  const expected = [Math.log(2 / 8), (Math.log(9) - Math.log(2 / 8)) / 10, 0];
  expect(fitLogistic(examples, [30, -2, 0], 1e-6)).toEqual(expected.map((value) => expect.closeTo(value, 1)));
  expect(fitLogistic(examples, [0, 0.1, 0], 1e12)[1]).toBeCloseTo(0.1, 6);
});
