import { expect, test } from '@jest/globals';
import type { ReportSide } from '../../src/domain/report.js';
import { restSection } from '../../src/formats/report/quote-lists.js';

test.each([
  [1000, 100, null],
  [1001, 100, '1,000'],
  [100, 10_000, '30'],
])('a list of %i comments of %i characters is cut after %s', (length, characters, listed) => {
  const unmatched = Array.from({ length }, (_, index) => ({ key: `c${index}`, text: 'x'.repeat(characters) }));
  const { source } = restSection({ unmatched, unmatchedShare: 1, nonAnswers: [] } as unknown as ReportSide, 'rest');
  expect(/These are the first ([\d,]+)/.exec(source)?.[1] ?? null).toBe(listed);
  const preview = 3;
  expect(source.match(/<li /g)).toHaveLength(preview + Number(listed?.replace(',', '') ?? length));
});
