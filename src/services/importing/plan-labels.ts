import { quote } from '../../domain/errors.js';
import { describePlace, errorAt, type LabelRecord } from '../../domain/records.js';
import type { Steps } from '../../domain/steps.js';
import { describeSide, type DraftArgument, type DraftKeyPoint } from '../writing/draft.js';
import type { Planning } from './planning.js';

export function planLabels(planning: Planning, records: readonly LabelRecord[]): Steps<void> {
  const { draft, keyPrefix } = planning;
  const seen = new Map<DraftKeyPoint, Map<DraftArgument, LabelRecord>>();
  return planning.each(records, (record) => {
    const argument = planning.argument(record.argumentKey);
    const keyPoint = planning.keyPoint(record.keyPointKey);
    if (argument === undefined || keyPoint === undefined) {
      const [field, what] =
        argument === undefined ? (['argumentKey', 'argument'] as const) : (['keyPointKey', 'key point'] as const);
      throw errorAt(
        record,
        field,
        `no ${what} has the key ${quote(keyPrefix + record[field])}. Import the ${what}s with their labels, or before them.`,
      );
    }
    if (argument === null || keyPoint === null) return void planning.skippedRows++;
    if (argument.side !== keyPoint.side) {
      const sides = `${quote(keyPoint.key)} is a key point of ${describeSide(keyPoint.side)}, and ${quote(argument.key)} an argument of ${describeSide(argument.side)}`;
      throw errorAt(record, 'keyPointKey', `${sides}. A label joins texts of one side.`);
    }
    const { matches } = record;
    if (matches === null) return;

    if (!seen.has(keyPoint)) seen.set(keyPoint, new Map());
    const earlier = seen.get(keyPoint)!.get(argument);
    const stored = earlier ? earlier.matches : draft.storedLabel(argument, keyPoint);
    if (!earlier) seen.get(keyPoint)!.set(argument, record);
    if (stored === matches) return void planning.knownRows++;
    if (stored !== null) {
      const cause = `${quote(argument.key)} and ${quote(keyPoint.key)} have the label ${Number(matches)} here, but ${Number(stored)}`;
      if (earlier)
        throw errorAt(record, 'label', `${cause} at ${describePlace(earlier)}. Keep one of the rows.`, 'CONFLICT');
      if (!planning.overrules(record, 'label', `${cause} in the dataset.`, { offerPrefix: false })) return;
      draft.changes.erased.labels.push({ argument, keyPoint });
    }
    draft.changes.added.labels.push({ argument, keyPoint, matches });
  });
}
