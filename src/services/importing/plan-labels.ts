import { quote } from '../../domain/errors.js';
import { describePlace, errorAt, type LabelRecord } from '../../domain/records.js';
import type { Steps } from '../../domain/steps.js';
import type { DraftArgument, DraftKeyPoint } from '../writing/draft.js';
import type { Planning } from './planning.js';
import { resolvePair } from './resolve-pair.js';

export function planLabels(planning: Planning, records: readonly LabelRecord[]): Steps<void> {
  const { draft } = planning;
  const seen = new Map<DraftKeyPoint, Map<DraftArgument, LabelRecord>>();
  return planning.each(records, (record) => {
    const pair = resolvePair(planning, record, 'label');
    const { matches } = record;
    if (!pair || matches === null) return;
    const { argument, keyPoint } = pair;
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
