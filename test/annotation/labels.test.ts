import { describe, expect, test } from '@jest/globals';
import { compareOutcomes } from '../../src/annotation/labels/compare-outcomes.js';
import { consolidate } from '../../src/annotation/labels/consolidate.js';
import { labelFromPublished } from '../../src/annotation/labels/label-from-published.js';
import { chooseLabelSource } from '../../src/annotation/labels/side-labels.js';
import { controlQuality } from '../../src/annotation/quality/control-quality.js';
import { profileDataset } from '../../src/annotation/quality/dataset-profile.js';
import { PAIR } from '../../src/domain/labels.js';
import { type Protocol } from '../../src/domain/protocol.js';
import { runAtOnce } from '../../src/domain/steps.js';
import { labelsOf, named } from './support/named-labels.js';
import { control, grid, oneSide, split } from './support/table.js';

describe('shares are compared as the decimals that were typed', () => {
  test.each([
    [3, 5, { matchShare: 0.6 }, 'MATCH'],
    [7, 100, { matchShare: 0.07, noMatchShare: 0 }, 'MATCH'],
    [6, 100, { matchShare: 0.07, noMatchShare: 0 }, 'UNDECIDED'],
    [3, 20, { noMatchShare: 0.15 }, 'NO_MATCH'],
    [29, 100, { noMatchShare: 0.29 }, 'NO_MATCH'],
    [30, 100, { noMatchShare: 0.29 }, 'UNDECIDED'],
    [2, 3, { matchShare: 0.67 }, 'UNDECIDED'],
    [0, 3, { matchShare: 1e-7 }, 'NO_MATCH'],
    [1, 2, { matchShare: 0.4, noMatchShare: 0.6 }, 'MATCH'],
  ])('%i of %i under %j is %s', (votes, raters, shares, label) => {
    expect(labelsOf(split(votes, raters), { minJudgments: 1, ...shares }).pairs).toEqual([label]);
  });
});

test('an annotator whose kappa is exactly the minimum stays', () => {
  // 13 of 20 decisions agree, and chance is one half.
  const table = grid(...['1 1', '0 0', '1 0', '0 1'].flatMap((line, at) => Array([7, 6, 3, 4][at]).fill(line)));
  const exclusionAt = (minAnnotatorKappa: number) =>
    control(table, { minAnnotatorKappa, minPartners: 1, minSharedJudgments: 20 }).annotators[0].exclusion;
  expect([exclusionAt(0.3), exclusionAt(0.300001)]).toEqual([null, 'ANNOTATOR_KAPPA']);
});

describe('a key point that too few judgments saw', () => {
  test('leaves its pair undecided and the category as it was', () => {
    expect(labelsOf(grid('1? 1? 11', '0? 0? 01'), { minJudgments: 3 })).toEqual({
      pairs: ['MATCH', 'UNDECIDED', 'NO_MATCH', 'UNDECIDED'],
      categories: ['SINGLE', 'NONE'],
    });
  });

  test('leaves the argument unlabelled if that holds for all its pairs', () => {
    expect(labelsOf(grid('0? 0? ?0'), { minJudgments: 3 }).categories).toEqual(['UNLABELED']);
  });
});

test('a judgment whose only tick was withdrawn is not a None', () => {
  const table = oneSide(1, [[{ annotator: 0, ticks: [], tickedWithdrawn: true }], [{ annotator: 0, ticks: [] }]]);
  expect(labelsOf(table, { minJudgments: 1 }).categories).toEqual(['AMBIGUOUS', 'NONE']);
});

test('a side without judgments has no source', () => {
  const [labels] = runAtOnce(consolidate(control(oneSide(1, [[]])))).sides;
  expect({ source: labels.source, ...named(labels) }).toEqual({
    source: null,
    pairs: ['UNDECIDED'],
    categories: ['UNLABELED'],
  });
});

test('a write to one side keeps the labels of the others', () => {
  const { sides, annotators } = grid('1 1', '0 1');
  const before = control({ sides: [sides[0], sides[0]], annotators }, { minJudgments: 2 });
  const judgments = [before.sides[0].judgments, { ...before.sides[1].judgments }];
  const profile = runAtOnce(profileDataset(judgments, annotators.length));
  const after = runAtOnce(controlQuality(profile, annotators, before.protocol, before));
  const [old, current] = [before, after].map((quality) => runAtOnce(consolidate(quality)).sides);
  expect(current.map((labels, side) => labels === old[side])).toEqual([true, false]);
});

test('published labels give categories', () => {
  const { match, noMatch, undecided } = PAIR;
  const pairs = Uint8Array.of(match, undecided, match, match, noMatch, undecided, undecided, undecided);
  const labels = runAtOnce(labelFromPublished({ argumentCount: 4, keyPointCount: 2, pairs }));
  expect(labels.source).toBe('PUBLISHED');
  expect(named(labels).categories).toEqual(['SINGLE', 'MULTIPLE', 'UNMATCHED', 'UNLABELED']);
});

test.each([
  [null, true, true, 'PUBLISHED'],
  [null, false, true, 'JUDGMENTS'],
  [null, false, false, null],
  ['JUDGMENTS', true, true, 'JUDGMENTS'],
  ['JUDGMENTS', true, false, null],
  ['PUBLISHED', true, true, 'PUBLISHED'],
  ['PUBLISHED', false, true, null],
] as const)(
  'forcing %s, with published labels %s and judgments %s, takes %s',
  (forced, hasPublishedLabels, hasJudgments, source) => {
    expect(chooseLabelSource(forced, { hasPublishedLabels, hasJudgments })).toBe(source);
  },
);

test('a comparison lists the pairs, categories and annotators that change', () => {
  const table = grid('10 10 01', '11 10 01', '01 01 10');
  const outcome = (protocol: Partial<Protocol>) => {
    const quality = control(table, { minJudgments: 2, minSharedJudgments: 1, minPartners: 1, ...protocol });
    return { quality, labels: runAtOnce(consolidate(quality)).sides };
  };
  const comparison = runAtOnce(
    compareOutcomes(outcome({ minAnnotatorKappa: -1 }), outcome({ minAnnotatorKappa: -0.5 })),
  );
  expect(comparison).toMatchObject({
    annotators: [{ annotator: 2, before: null, after: 'ANNOTATOR_KAPPA' }],
    pairs: {
      count: 3,
      positions: [Uint32Array.of(1, 3, 4)],
      transitions: [
        { before: 'UNDECIDED', after: 'NO_MATCH', count: 2 },
        { before: 'MATCH', after: 'UNDECIDED', count: 1 },
      ],
    },
    categories: {
      count: 1,
      positions: [Uint32Array.of(1)],
      transitions: [{ before: 'MULTIPLE', after: 'SINGLE', count: 1 }],
    },
  });
});
