import { OrderFreeSums } from '../order-free-sums.js';
import type { CoveragePoint, SideSummary } from './summarize.js';

/**
 * The mean curve of the sides with a base, as long as the most key points that any given side has. A side with fewer
 * carries its last value forward. Empty if no side has a base.
 */
export function meanCoverageCurve(summaries: readonly SideSummary[]): CoveragePoint[] {
  const labeled = summaries.filter(({ argumentCount }) => argumentCount > 0);
  if (labeled.length === 0) return [];
  const length = summaries.reduce((longest, { entries }) => Math.max(longest, entries.length), 0);
  const sums = new OrderFreeSums(length);
  for (const { coverageCurve } of labeled) {
    for (let rank = 0; rank < length; rank++) {
      sums.add(rank, coverageCurve.at(Math.min(rank, coverageCurve.length - 1))?.coverage ?? 0);
    }
  }
  return Array.from({ length }, (_, rank) => ({ keyPoints: rank + 1, coverage: sums.sum(rank) / labeled.length }));
}
