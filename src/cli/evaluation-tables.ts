import type { Interval } from '../domain/interval.js';
import type { Selection } from '../domain/matching.js';
import type { Evaluation } from '../evaluation/evaluate-sides.js';
import { type Cell, formatCell, formatTable } from './format-table.js';

export interface ResultRow {
  names: Cell[];
  results: Evaluation;
}

/** The paper's Table 4. */
export function overallTable(names: readonly string[], rows: readonly ResultRow[]): string {
  return formatTable(
    [...names, 'Pairs', 'Accuracy', 'Precision', 'Recall', 'F1', 'Strict mAP', 'Relaxed mAP'],
    rows.map(({ names, results: { all, strictMap, relaxedMap } }) => [
      ...names,
      String(all.pairs),
      all.accuracy,
      all.precision,
      all.recall,
      all.f1,
      strictMap,
      relaxedMap,
    ]),
  );
}

/** The paper's Table 5. */
export function categoryTable(names: readonly string[], rows: readonly ResultRow[]): string {
  return formatTable(
    [...names, 'Single: Acc', 'P', 'R', 'F1', 'Multiple: Acc', 'P', 'R', 'F1', 'None: Acc'],
    rows.map(({ names, results: { single, multiple, none } }) => [
      ...names,
      ...[single, multiple].flatMap(({ accuracy, precision, recall, f1 }) => [accuracy, precision, recall, f1]),
      none.accuracy,
    ]),
  );
}

export function describeSelection({ policy, threshold, upperThreshold }: Selection): string {
  return [policy, ...[threshold, upperThreshold].filter((value) => value !== null).map(formatCell)].join(' ');
}

export function describeInterval({ lower, upper }: Interval): string | null {
  return lower === null ? null : `${formatCell(lower)} to ${formatCell(upper)}`;
}
