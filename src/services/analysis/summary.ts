import type { CoveragePoint, SideSummary } from '../../annotation/summary/summarize.js';
import type { KeyPointNode, SideNode } from '../graph/nodes.js';
import type { Matcher } from '../prediction/matcher.js';
import type { SidePrediction } from '../prediction/side-prediction.js';

/** Which pairs of a side count as matches: by labels, or by a model. */
export interface Matches {
  /** Names them in cache keys. */
  name: string;
  /** The last revision that can have changed them. Without it, that is the dataset's latest. */
  revision?: number;
  /** The number of pairs that each argument has. */
  width: number;
  /** Whether the argument has the attributes that the summary is narrowed to. */
  isWanted(argument: number): boolean;
  /** Whether it has a label or, for a model, is an answer. */
  isCounted(argument: number): boolean;
  isMatch(pair: number): boolean;
  /** Null for labels. */
  model: { matcher: Matcher; prediction: SidePrediction } | null;
}

export interface SummaryEntry {
  summary: Summary;
  keyPoint: KeyPointNode;
  count: number;
  share: number | null;
}

export interface Summary extends Omit<SideSummary, 'entries'> {
  side: SideNode;
  matches: Matches;
  entries: SummaryEntry[];
  coverageCurve: readonly CoveragePoint[];
}

export function isInBase(matches: Matches, argument: number): boolean {
  return matches.isCounted(argument) && matches.isWanted(argument);
}

export function toSummary(side: SideNode, counts: SideSummary, matches: Matches): Summary {
  const summary: Summary = { side, matches, ...counts, entries: [] };
  summary.entries = counts.entries.map(({ keyPoint, count, share }) => ({
    summary,
    keyPoint: side.keyPoints[keyPoint],
    count,
    share,
  }));
  return summary;
}
