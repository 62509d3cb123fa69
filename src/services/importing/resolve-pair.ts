import { quote } from '../../domain/errors.js';
import { errorAt, type LabelRecord, type ScoreRecord } from '../../domain/records.js';
import { describeSide, type DraftArgument, type DraftKeyPoint } from '../writing/draft.js';
import { checkPlace } from './check-place.js';
import type { Planning } from './planning.js';

/** The argument and key point that a record names. Null if either was skipped, which skips the record too. */
export function resolvePair(
  planning: Planning,
  record: LabelRecord | ScoreRecord,
  noun: 'label' | 'score',
): { argument: DraftArgument; keyPoint: DraftKeyPoint } | null {
  const argument = planning.argument(record.argumentKey);
  const keyPoint = planning.keyPoint(record.keyPointKey);
  if (argument === undefined || keyPoint === undefined) {
    const [field, what] =
      argument === undefined ? (['argumentKey', 'argument'] as const) : (['keyPointKey', 'key point'] as const);
    throw errorAt(
      record,
      field,
      `no ${what} has the key ${quote(planning.keyPrefix + record[field])}. Import the ${what}s with their ${noun}s, or before them.`,
    );
  }
  if (argument === null || keyPoint === null) {
    planning.skippedRows++;
    return null;
  }
  checkPlace(record, argument);
  if (argument.side === keyPoint.side) return { argument, keyPoint };
  const sides = `${quote(keyPoint.key)} is a key point of ${describeSide(keyPoint.side)}, and ${quote(argument.key)} an argument of ${describeSide(argument.side)}`;
  throw errorAt(record, 'keyPointKey', `${sides}. A ${noun} joins texts of one side.`);
}
