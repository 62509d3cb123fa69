import { quote } from '../../domain/errors.js';
import { errorAt, type ItemRecord } from '../../domain/records.js';
import { foldText } from '../../domain/text.js';
import type { DraftKeyPoint } from '../writing/draft.js';
import type { Planning } from './planning.js';

/** The key points that an item showed in other words than they have now, and whose votes the user chose to discard. */
export function rewordedKeyPoints(planning: Planning, item: ItemRecord): DraftKeyPoint[] {
  const { oldVotes } = planning.options;
  return (item.shownKeyPoints ?? []).flatMap(({ key, text }) => {
    const keyPoint = planning.keyPoint(key);
    if (!keyPoint || text === null || foldText(text) === foldText(keyPoint.text) || oldVotes === 'KEEP') return [];
    if (oldVotes === 'DISCARD') return [keyPoint];
    const cause = `the key point ${quote(keyPoint.key)} was shown as ${quote(text)}, but is now ${quote(keyPoint.text)}.`;
    const remedy = 'Add --old-votes keep if both mean the same, or --old-votes discard to leave out the votes on it.';
    throw errorAt(item, undefined, `${cause} ${remedy}`, 'CONFIRMATION_REQUIRED');
  });
}
