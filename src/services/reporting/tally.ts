import { ratioOrNull } from '../../annotation/statistic.js';
import type { Snapshot, SnapshotComment, SnapshotKeyPoint, SnapshotMatch } from '../../domain/snapshot.js';
import { eachOf, forEachInSteps, runInSlices, sortInSteps, type Steps } from '../../domain/steps.js';
import type { Span } from '../../matching/parts/join-parts.js';
import { type Breakdown, breakDown, type BreakdownRequest } from '../analysis/breakdown.js';

export interface TallyQuote extends Pick<SnapshotMatch, 'score' | 'corrected'> {
  comment: SnapshotComment;
  span: Span;
}

export interface TallyEntry extends SnapshotKeyPoint {
  count: number;
  share: number | null;
  /** The best scored first. */
  quotes: TallyQuote[];
}

/** The numbers that a snapshot gives. */
export class Tally {
  readonly base: SnapshotComment[];
  readonly unmatched: SnapshotComment[];
  readonly nonAnswers: SnapshotComment[];
  readonly entries: TallyEntry[];
  readonly coverage: number | null;

  static async of(snapshot: Snapshot): Promise<Tally> {
    const names = new Set<string>();
    await runInSlices(
      forEachInSteps(snapshot.comments, ({ attributes }) => attributes.forEach(([name]) => names.add(name))),
    );
    return new Tally(snapshot, [...names].sort(), await runInSlices(quotesOf(snapshot)));
  }

  private constructor(
    readonly snapshot: Snapshot,
    readonly attributeNames: string[],
    quotes: TallyQuote[][],
  ) {
    this.base = snapshot.comments.filter(({ status }) => status === 'COUNTED');
    this.unmatched = this.base.filter(({ matches }) => matches.length === 0);
    this.nonAnswers = snapshot.comments.filter(({ status }) => status === 'NON_ANSWER');
    this.coverage = ratioOrNull(this.base.length - this.unmatched.length, this.base.length);
    this.entries = snapshot.keyPoints.map((keyPoint, index) => ({
      ...keyPoint,
      count: quotes[index].length,
      share: ratioOrNull(quotes[index].length, this.base.length),
      quotes: quotes[index],
    }));
  }

  breakdown(request: BreakdownRequest): Promise<Breakdown<TallyEntry>> {
    const matchesOf = (index: number): number[] => this.base[index].matches.map(({ keyPoint }) => keyPoint);
    return breakDown(this.base, matchesOf, this.entries, request);
  }
}

function* quotesOf({ keyPoints, comments }: Snapshot): Steps<TallyQuote[][]> {
  const quotes = keyPoints.map((): TallyQuote[] => []);
  yield* forEachInSteps(comments, (comment) => {
    if (comment.status !== 'COUNTED') return;
    for (const { keyPoint, start, end, score, corrected } of comment.matches)
      quotes[keyPoint].push({ comment, span: { start, end, text: comment.text.slice(start, end) }, score, corrected });
  });
  return yield* eachOf(quotes, (own) => sortInSteps(own, (a, b) => (b.score ?? 0) - (a.score ?? 0)));
}
