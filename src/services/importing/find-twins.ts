import { counted } from '../../domain/counted.js';
import { ArgumentKeys } from '../../domain/derived-keys.js';
import type { Steps } from '../../domain/steps.js';
import { tidyText } from '../../domain/text.js';
import type { Draft, DraftArgument } from '../writing/draft.js';
import type { Planning } from './planning.js';

/** The dataset's arguments under the keys that they would get from rows without one: with attributes, and without. */
export function* findTwins(draft: Draft): Steps<Record<'byRow' | 'byText', Map<string, DraftArgument>>> {
  const [rowKeys, textKeys] = [new ArgumentKeys(), new ArgumentKeys()];
  const twins = { byRow: new Map<string, DraftArgument>(), byText: new Map<string, DraftArgument>() };
  for (const argument of draft.allArguments()) {
    const { side, text, attributes } = argument;
    const row = { topic: side.topic.text, stance: side.stance, text };
    const key = rowKeys.next({ ...row, attributes });
    // One that has a derived key already is found by it, and must not be taken for a second such row as well.
    if (!argument.key.startsWith(key.split('_', 2).join('_'))) twins.byRow.set(key, argument);
    twins.byText.set(textKeys.next(row), argument);
    yield;
  }
  return twins;
}

/** Equal texts can be different people's answers, or one file imported again with other ids or columns. */
export function* noteRepeatedTexts({ draft, notes }: Planning): Steps<void> {
  const added = draft.changes.added.arguments;
  if (added.length === 0 || draft.dataset.counts.arguments === 0) return;
  const identify = ({ side, text }: Pick<DraftArgument, 'text'> & { side: { id: number } }): string =>
    `${side.id} ${tidyText(text)}`;
  const stored = new Set<string>();
  for (const argument of draft.allArguments()) {
    if (argument.id !== 0) stored.add(identify(argument));
    yield;
  }
  const repeats = added.filter((argument) => stored.has(identify(argument))).length;
  if (repeats === 0) return;
  notes.push(
    `New by key or attributes, but with a text that their side has already: ${counted(repeats, 'argument')}. ` +
      'If they are the same answers over again, they now count twice.',
  );
}
