import { counted } from '../../domain/counted.js';
import type { ArgumentRecord } from '../../domain/records.js';
import type { Steps } from '../../domain/steps.js';
import { foldText } from '../../domain/text.js';
import type { Planning } from './planning.js';

/** Sets the quality of the arguments that a quality table's rows join to, on topic and text. It adds nothing. */
export function* planQualities(planning: Planning, records: readonly ArgumentRecord[]): Steps<void> {
  const joinKey = (topic: string, text: string): string => `${foldText(topic)}\n${foldText(text)}`;
  const rows = new Map<string, ArgumentRecord[]>();
  yield* planning.each(records, (record) => {
    const key = joinKey(record.topic, record.text);
    if (record.quality !== null) rows.set(key, [...(rows.get(key) ?? []), record]);
  });
  const everyArgument = planning.draft.allArguments();
  let joined = 0;
  let ambiguous = 0;
  yield* planning.each(everyArgument, (argument) => {
    const candidates = rows.get(joinKey(argument.side.topic.text, argument.text)) ?? [];
    const exact = candidates.filter(({ text, stance }) => text === argument.text && stance === argument.side.stance);
    const qualities = new Set((exact.length > 0 ? exact : candidates).map(({ quality }) => quality));
    if (qualities.size === 0) return;
    if (qualities.has(argument.quality)) planning.knownRows++;
    else if (qualities.size === 1) planning.draft.updateArgument(argument, { quality: [...qualities][0] });
    else return void ambiguous++;
    joined++;
  });
  planning.notes.push(
    `The quality table gives the quality of ${joined.toLocaleString('en')} of the dataset's ${counted(everyArgument.length, 'argument')}. ` +
      'Its other rows were not added; to have them all, import it into a dataset of its own.',
  );
  if (ambiguous > 0)
    planning.notes.push(`${counted(ambiguous, 'argument')} joined rows of different quality, and got none of them.`);
}
