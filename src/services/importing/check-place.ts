import { quote } from '../../domain/errors.js';
import { errorAt, type Located } from '../../domain/records.js';
import type { Stance } from '../../domain/stance.js';
import { foldText } from '../../domain/text.js';
import { describeSide, type DraftArgument } from '../writing/draft.js';

/** Ids restart in each release, so a row that names an argument by key must agree with it on any topic or stance. */
export function checkPlace(
  row: Located & { topic?: string | null; stance?: Stance | null },
  { key, side }: DraftArgument,
): void {
  const { columns } = row.source;
  const actual = (): string => `${quote(key)} is an argument of ${describeSide(side)}`;
  if (columns.topic && row.topic && foldText(row.topic) !== foldText(side.topic.text)) {
    throw errorAt(
      row,
      'topic',
      `${actual()}, not of ${quote(row.topic)}. If the file is of another release, give it that release's --key-prefix; if the column means something else, rename it.`,
      'CONFLICT',
    );
  }
  if (row.stance && row.stance !== side.stance) {
    const hint = columns.annotator
      ? ` If the column holds the annotators' answers, add --map stanceAnswer=${columns.stance}.`
      : '';
    throw errorAt(row, 'stance', `${actual()}, and the row says ${row.stance}.${hint}`, 'CONFLICT');
  }
}
