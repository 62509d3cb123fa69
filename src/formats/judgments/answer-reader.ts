import { quote } from '../../domain/errors.js';
import type { JudgmentRecord } from '../../domain/records.js';
import type { Stance } from '../../domain/stance.js';
import { readBoolean } from '../cells/read-boolean.js';
import { isStructured, listIn, loneValue } from '../cells/read-list.js';
import { readStance } from '../cells/read-stance.js';
import { isMissing } from '../cells/spelling.js';
import { cellError, cellOf, type Column } from '../columns.js';
import { detached, isBlank, type Row } from '../tables/table.js';
import type { Checkbox, Question } from './questions.js';
import type { Sample } from './sample.js';
import { splitTicks } from './split-ticks.js';
import type { Vocabulary } from './vocabulary.js';

export type Answer = Pick<JudgmentRecord, 'answers' | 'offered' | 'none'>;

/** Gives null where the annotator did not answer, which is not the same as ticking nothing. */
export type ReadAnswer = (row: Row) => Answer | null;

export function toAnswer(ticked: readonly string[], shown: readonly string[] | null, vocabulary: Vocabulary): Answer {
  const keyPoints = (options: readonly string[]): readonly string[] =>
    vocabulary.shared(options.filter((option) => !vocabulary.isNone(option)));
  const answers = keyPoints(ticked);
  const offered = shown && keyPoints(shown);
  return { answers, offered: offered?.length ? offered : null, none: answers.length < ticked.length };
}

/** Reads columns that name the ticked options. */
export function listReader(
  columns: readonly Column[],
  sample: Sample,
  vocabulary: Vocabulary,
  note: (text: string) => void,
): ReadAnswer {
  const seenAlone = new Set(columns.flatMap((column) => sample.values(column)));
  let hasNoted = false;

  const ticksIn = (row: Row, column: Column): string[] | null => {
    const cell = detached(cellOf(row, column));
    if (isBlank(cell)) return [];
    if (vocabulary.isOption(cell)) return [cell.trim()];
    if (isMissing(cell) || /^skip(ped)?$/i.test(cell)) return null;
    if (!listIn(cell) && (isStructured(cell) || /^[[{]\s*["{]/.test(cell))) {
      throw cellError(
        row,
        column,
        `${quote(cell)} is not a list of options. Name another column with --map answer=COLUMN.`,
      );
    }
    const ticks = splitTicks(cell, vocabulary, seenAlone);
    if (!hasNoted && ticks.length > splitTicks(cell, vocabulary).length) {
      hasNoted = true;
      note(
        `read answers such as ${quote(cell)} as several ticks. If that is one key point, import the key points first.`,
      );
    }
    return ticks;
  };

  return memoised(columns, (row) => {
    const lists = columns.map((column) => ticksIn(row, column)).filter((ticks) => ticks !== null);
    return lists.length === 0 ? null : toAnswer([...new Set(lists.flat())], null, vocabulary);
  });
}

/**
 * Reads a column for each option. In a form that writes "no", a blank option was not shown. Other forms leave an
 * unticked option blank, and write "no" only in the rare case that a tick was taken back.
 */
export function checkboxReader(
  checkboxes: readonly Checkbox[],
  vocabulary: Vocabulary,
  note: (text: string) => void,
): ReadAnswer {
  const total = (count: 'ticked' | 'unticked'): number => checkboxes.reduce((sum, box) => sum + box[count], 0);
  const writesNo = total('unticked') * 10 > total('ticked');
  let hasNoted = false;

  const columns = checkboxes.map(({ column }) => column);
  return memoised(columns, (row) => {
    const values = columns.map((column) => readTick(row, column));
    if (!hasNoted && values.includes(null)) {
      hasNoted = true;
      note(`read a blank checkbox as ${writesNo ? 'not shown, since others say no' : 'shown and not ticked'}.`);
    }
    const ticked = checkboxes.filter((_, index) => values[index]).map(({ option }) => option);
    const shown = checkboxes.filter((_, index) => values[index] !== null).map(({ option }) => option);
    return writesNo && shown.length === 0 ? null : toAnswer(ticked, writesNo ? shown : null, vocabulary);
  });
}

export function readTick(row: Row, column: Column): boolean | null {
  return readBoolean(row, column, loneValue(cellOf(row, column)));
}

/** A None box holds a yes or no, or its own name when ticked. */
export function ticksNone(row: Row, box: Column, vocabulary: Vocabulary): boolean {
  return vocabulary.isNone(loneValue(cellOf(row, box))) || readTick(row, box) === true;
}

export function readStanceAnswer(row: Row, question: Question | undefined): Stance | null {
  if (!question) return null;
  const [first] = question.columns;
  if (!question.checkboxes) return readStance(row, first, loneValue(cellOf(row, first)));
  const ticked = question.checkboxes.filter(({ column }) => readTick(row, column));
  return readStance(row, ticked.at(0)?.column, ticked.map(({ option }) => option).join(', '));
}

function memoised(columns: readonly Column[], read: ReadAnswer): ReadAnswer {
  const answers = new Map<string, Answer | null>();
  return (row) => {
    const cells =
      columns.length === 1 ? cellOf(row, columns[0]) : columns.map((column) => cellOf(row, column)).join('\0');
    let answer = answers.get(cells);
    if (answer === undefined) answers.set(detached(cells), (answer = read(row)));
    return answer;
  };
}
