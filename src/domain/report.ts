import type { AttributeFilter } from './attribute.js';
import type { Snapshot, SnapshotComment, SnapshotKeyPoint } from './snapshot.js';

/** Everything that the files of a report say, so that they cannot disagree. */
export interface Report {
  dataset: string;
  pin: string | null;
  /** Only the comments with these attributes are in it. */
  filter: AttributeFilter;
  sides: ReportSide[];
}

export interface ReportSide {
  snapshot: Snapshot;
  /** The comments that shares are of. */
  baseCount: number;
  isWeighted: boolean;
  /** The largest share first. */
  entries: ReportEntry[];
  unmatched: SnapshotComment[];
  /** By weight, if the others are. */
  unmatchedShare: number | null;
  nonAnswers: SnapshotComment[];
  comparisons: Comparison[];
  /** What a reader must know to trust the numbers. */
  warnings: string[];
}

/** The share and its 95% interval are null where there is nobody to count. */
export interface Share {
  count: number;
  share: number | null;
  lower: number | null;
  upper: number | null;
}

export interface ReportEntry extends Omit<SnapshotKeyPoint, 'correctedUnweighted'>, Share {
  /** The best scored first. */
  quotes: ReportQuote[];
}

export interface ReportQuote {
  comment: SnapshotComment;
  span: { start: number; end: number; text: string };
  score: number | null;
  corrected: boolean;
}

export interface Comparison {
  attribute: string;
  groups: { value: string | null; argumentCount: number; isSmall: boolean }[];
  /** By entry, and then by group. */
  cells: GroupCell[][];
}

export interface GroupCell extends Share {
  othersShare: number | null;
  pValue: number | null;
  adjustedPValue: number | null;
}

/** A group that differs from the others on one key point. */
export interface Difference {
  entry: ReportEntry;
  group: Comparison['groups'][number];
  cell: GroupCell;
}

export function differs({ adjustedPValue }: GroupCell): boolean {
  return adjustedPValue !== null && adjustedPValue < 0.05;
}

/** The surest first. Of two groups, only the higher one is named. */
export function differencesOf({ entries }: ReportSide, { groups, cells }: Comparison): Difference[] {
  return entries
    .flatMap((entry, row) => {
      const isPair = cells[row].filter(({ pValue }) => pValue !== null).length === 2;
      return groups
        .map((group, column) => ({ entry, group, cell: cells[row][column] }))
        .filter(({ cell }) => differs(cell) && (!isPair || cell.share! > cell.othersShare!));
    })
    .sort((a, b) => a.cell.adjustedPValue! - b.cell.adjustedPValue!);
}
