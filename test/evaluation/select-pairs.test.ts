import { expect, test } from '@jest/globals';
import type { Selection } from '../../src/domain/matching.js';
import { rankKeyPoints } from '../../src/evaluation/rank-key-points.js';
import { selectPairs } from '../../src/evaluation/select-pairs.js';
import { makeScores } from './make-side.js';

const scores = makeScores([
  [0.5, 0.8, 0.6],
  [0.7, 0.7, 0.7],
  [0.1, 0.5, 0.6],
  [0.9, 0.4, NaN],
  [NaN, -0.2, NaN],
  [NaN, NaN, NaN],
]);

test('ranks best first, ties by import order, and unscored key points last', () => {
  const rankings = [0, 1, 2, 3, 4, 5].map((argument) => rankKeyPoints(scores, argument).join(''));
  expect(rankings).toEqual(['120', '012', '210', '012', '102', '012']);
});

test.each<[Selection, string]>([
  [{ policy: 'THRESHOLD', threshold: 0.5, upperThreshold: null }, '111 111 011 100 000 000'],
  [{ policy: 'BEST_MATCH', threshold: null, upperThreshold: null }, '010 100 001 100 010 000'],
  [{ policy: 'BEST_MATCH_THRESHOLD', threshold: 0.7, upperThreshold: null }, '010 100 000 100 000 000'],
  [{ policy: 'DUAL_THRESHOLD', threshold: 0.5, upperThreshold: 0.7 }, '011 110 001 100 000 000'],
])('selects under %j', (selection, expected) => {
  expect(selectPairs(scores, selection).join('')).toBe(expected.replaceAll(' ', ''));
});

test('selects nothing on a side without key points', () => {
  const selection: Selection = { policy: 'BEST_MATCH', threshold: null, upperThreshold: null };
  expect(selectPairs(makeScores([[], []]), selection)).toHaveLength(0);
});
