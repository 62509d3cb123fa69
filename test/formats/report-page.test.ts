import { expect, test } from '@jest/globals';
import type { ReportSide } from '../../src/domain/report.js';
import { runAtOnce } from '../../src/domain/steps.js';
import { restSection } from '../../src/formats/report/quote-lists.js';
import { reportPage } from '../../src/formats/report/report-page.js';
import { reportSide } from '../../src/services/reporting/report-side.js';
import { Tally } from '../../src/services/reporting/tally.js';

/** Each comment is its text, its score if it matches the one key point, and its votes. */
async function pageOf(comments: [string, number | null, number?, number?][]) {
  const tally = await Tally.of({
    ...{ version: 1, topic: 'Comments', stance: 'NONE', revision: 1, protocol: null, correctionCount: 0, sample: null },
    model: { name: 'fast', fingerprint: 'f', policy: 'THRESHOLD', threshold: 0.4, upperThreshold: null },
    keyPoints: [{ key: 'k', text: 'Buses are late.', mergedTexts: [], corrected: null, correctedUnweighted: null }],
    comments: comments.map(([text, score, ...votes], index) => ({
      ...{ key: `c${index}`, text, weight: null, status: 'COUNTED' },
      attributes: votes.map((count, which) => [['agrees', 'disagrees'][which], String(count)]),
      matches: score === null ? [] : [{ keyPoint: 0, start: 0, end: text.length, score, corrected: false }],
    })),
  });
  const sides = [await reportSide(tally, [], false)];
  const page = runAtOnce(reportPage({ dataset: 'town', pin: null, filter: [], sides }));
  return page.replace(/<[^>]*>/g, '').replace(/\s+/g, ' ');
}

test('marks the matches in the lowest third above the threshold as close calls', async () => {
  const page = await pageOf([
    ['Buses are late.', 0.99],
    ['Never on time.', 0.61],
    ['Trains are late.', 0.59],
  ]);
  expect(page).toContain('3 comments, with 1 close call.');
  expect(page).toContain('Never on time. #c1 Trains are late. #c2, close call');
  expect(page).not.toContain('agreed');
});

test('shows the votes on comments, and the most agreed of the unmatched first', async () => {
  const page = await pageOf([
    ['Sadly true. Buses are late.', 0.99, 1200, 3],
    ['Ban cars.', null, 50, 60],
    ['Plant trees.', null, 40, 2],
  ]);
  expect(page).toContain('Buses are late.1,200 agreed and 3 disagreed');
  expect(page).toContain('Plant trees. #c2, 40 agreed and 2 disagreed Ban cars. #c1, 50 agreed and 60 disagreed');
});

test('gives a key point no votes from a comment that merely contains its words', async () => {
  const page = await pageOf([['Buses are late.ish, or so I hear', 0.99, 7, 3]]);
  expect(page).toContain('#c0, 7 agreed');
  expect(page).not.toContain('late.7 agreed');
});

test.each([
  [1000, 100, null],
  [1001, 100, '1,000'],
  [100, 10_000, '30'],
])('a list of %i comments of %i characters is cut after %s', (length, characters, listed) => {
  const unmatched = Array.from({ length }, (_, index) => ({
    key: `c${index}`,
    text: 'x'.repeat(characters),
    attributes: [],
  }));
  const { source } = restSection({ unmatched, unmatchedShare: 1, nonAnswers: [] } as unknown as ReportSide, 'rest');
  expect(/These are the first ([\d,]+)/.exec(source)?.[1] ?? null).toBe(listed);
  const preview = 3;
  expect(source.match(/<li /g)).toHaveLength(preview + Number(listed?.replace(',', '') ?? length));
});
