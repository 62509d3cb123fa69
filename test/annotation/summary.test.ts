import { expect, test } from '@jest/globals';
import { countLabels } from '../../src/annotation/labels/count-labels.js';
import { CATEGORY } from '../../src/annotation/labels/side-labels.js';
import { categoryMeans } from '../../src/annotation/summary/category-means.js';
import { meanCoverageCurve } from '../../src/annotation/summary/mean-coverage-curve.js';
import { measureTexts } from '../../src/annotation/summary/measure-texts.js';
import { summarize } from '../../src/annotation/summary/summarize.js';
import { runAtOnce } from '../../src/domain/steps.js';

/** A string per argument, with a digit per key point. An argument that starts with "-" is left out. */
function summaryOf(...rows: string[]) {
  const digits = rows.map((row) => row.replace('-', ''));
  const included = Uint8Array.from(rows, (row) => Number(!row.startsWith('-')));
  return runAtOnce(summarize(Uint8Array.from(digits.join(''), Number), included, digits[0].length));
}

const curve = (...coverages: number[]) => coverages.map((coverage, rank) => ({ keyPoints: rank + 1, coverage }));

test('a summary orders key points by prevalence, then by import, and covers an argument once', () => {
  expect(summaryOf('0110', '0010', '1000', '0000', '-0101')).toMatchObject({
    argumentCount: 4,
    leftOutCount: 1,
    coveredCount: 3,
    coverage: 0.75,
    entries: [
      { keyPoint: 2, count: 2, share: 0.5 },
      { keyPoint: 0, count: 1, share: 0.25 },
      { keyPoint: 1, count: 1, share: 0.25 },
      { keyPoint: 3, count: 0, share: 0 },
    ],
    coverageCurve: curve(0.5, 0.75, 0.75, 0.75),
  });
});

test('an empty base has no shares and no curve', () => {
  expect(summaryOf('-1')).toMatchObject({ coverage: null, entries: [{ count: 0, share: null }], coverageCurve: [] });
  expect(meanCoverageCurve([summaryOf('-1')])).toEqual([]);
});

test('the mean curve skips sides without a base, and carries short ones forward', () => {
  expect(meanCoverageCurve([summaryOf('1', '0'), summaryOf('10', '01'), summaryOf('-111')])).toEqual(
    curve(0.5, 0.75, 0.75),
  );
  expect(meanCoverageCurve([summaryOf('1'), summaryOf('')])).toEqual(curve(0.5));
});

test.each([
  ['', 0, 0],
  [' ... ', 0, 0],
  ["It isn't fair, it’s costly", 5, 1],
  ['Fees rose 3.5% to 1,200. Why?! "Nobody knows." Well-off people pay', 12, 4],
  ['Cafe\u0301s öffnen früh. Это правда', 5, 2],
  ['यह सही है। हाँ', 4, 2],
  ['学校很好。用iPad吧', 7, 2],
])('%j has %i tokens and %i sentences', (text, tokens, sentences) => {
  const sizes = runAtOnce(measureTexts([text]));
  expect([sizes.tokens[0], sizes.sentences[0]]).toEqual([tokens, sentences]);
});

test('category statistics divide by the labelled arguments, and average the scores that exist', () => {
  const side = (categories: number[], quality: (number | null)[], texts: string[]) => ({
    categories: Uint8Array.from(categories),
    pairs: new Uint8Array(),
    keyPointCount: 0,
    quality,
    sizes: runAtOnce(measureTexts(texts)),
  });
  const sides = [
    side([CATEGORY.single, CATEGORY.single, CATEGORY.unlabeled], [0, null, 0.25], ['One. Two', 'Three', 'Four']),
    side([CATEGORY.single, CATEGORY.none], [1, NaN], ['A b c. D e. F', 'G']),
  ];
  const [{ categories }, means] = [runAtOnce(countLabels(sides)), runAtOnce(categoryMeans(sides))];
  const [single, multiple, none, , , unlabeled] = categories.map((counts, at) => ({ ...counts, ...means[at] }));
  expect([single, multiple, none, unlabeled]).toEqual([
    { category: 'SINGLE', count: 3, share: 0.75, meanQuality: 0.5, meanTokens: 3, meanSentences: 2 },
    { category: 'MULTIPLE', count: 0, share: 0, meanQuality: null, meanTokens: null, meanSentences: null },
    { category: 'NONE', count: 1, share: 0.25, meanQuality: null, meanTokens: 1, meanSentences: 1 },
    { category: 'UNLABELED', count: 1, share: null, meanQuality: 0.25, meanTokens: 1, meanSentences: 1 },
  ]);
});
