import type { Steps } from '../../domain/steps.js';
import { toBoolean } from '../cells/read-boolean.js';
import { loneValue } from '../cells/read-list.js';
import { columnName } from '../column-names.js';
import { cellOf, type Column } from '../columns.js';
import type { Vocabulary } from './vocabulary.js';

export interface Checkbox {
  column: Column;
  option: string;
  ticked: number;
  unticked: number;
}

/** A question of the form: columns that name the ticked options, or a yes-or-no column for each option. */
export interface Question {
  /** As `columnName` writes it. Empty for checkboxes that belong to no named group. */
  name: string;
  columns: Column[];
  checkboxes: Checkbox[] | null;
  /** What `--map` must name to choose it. */
  mapTo: string[];
}

/** The questions that these columns answer. A column that nobody filled in is no question by itself. */
export function* questionsOf(columns: readonly Column[], vocabulary: Vocabulary): Steps<Question[]> {
  const questions: Question[] = [];
  const groups = new Map<string, Checkbox[]>();
  const counts = yield* countTicks(columns);
  for (const column of columns) {
    const count = counts.get(column);
    const { group, option } = nameCheckbox(column.label, vocabulary);
    if (!count) questions.push(listQuestion([column]));
    else groups.set(group, [...(groups.get(group) ?? []), { column, option, ...count }]);
  }

  for (const [group, checkboxes] of groups) {
    const isOption = ({ option }: Checkbox): boolean => vocabulary.isOption(option);
    // Beside checkboxes that name key points, the others ask something else, such as consent.
    const namesKeyPoints = group === '' && checkboxes.some(({ option }) => vocabulary.isKeyPoint(option));
    for (const boxes of namesKeyPoints
      ? [checkboxes.filter(isOption), checkboxes.filter((box) => !isOption(box))]
      : [checkboxes]) {
      const used = boxes.filter(({ ticked, unticked }) => ticked + unticked > 0);
      if (used.length === 0) continue;
      const isSingleChoice =
        group === '' && used.length === 1 && !isOption(used[0]) && (boxes.length === 1 || used[0].unticked > 0);
      questions.push(isSingleChoice ? listQuestion([used[0].column]) : checkboxQuestion(group, used));
    }
  }
  return questions;
}

/** The one question that the columns of a `--map` answer together. */
export function* mappedQuestion(columns: readonly Column[], vocabulary: Vocabulary): Steps<Question> {
  const names = columns.map(({ label }) => nameCheckbox(label, vocabulary));
  const counts = yield* countTicks(columns.length > 1 || vocabulary.isKeyPoint(names[0].option) ? columns : []);
  if (counts.size < columns.length) return listQuestion([...columns]);
  return checkboxQuestion(
    '',
    [...counts].map(([column, count], index) => ({ column, option: names[index].option, ...count })),
  );
}

export function listQuestion(columns: Column[]): Question {
  return { name: columns[0].name, columns, checkboxes: null, mapTo: columns.map(({ label }) => label) };
}

function checkboxQuestion(group: string, checkboxes: Checkbox[]): Question {
  const columns = checkboxes.map(({ column }) => column);
  return { name: columnName(group), columns, checkboxes, mapTo: group ? [group] : columns.map(({ label }) => label) };
}

/** Forms name a checkbox's column OPTION, OPTION.on, OPTION.OPTION or GROUP.OPTION. */
function nameCheckbox(label: string, vocabulary: Vocabulary): { group: string; option: string } {
  const [, group, option] = /^([\w-]+)\.(\S.*)$/.exec(label) ?? [];
  if (vocabulary.isOption(label)) return { group: '', option: label };
  if (label.endsWith('.on')) return { group: '', option: label.slice(0, -'.on'.length) };
  return option === undefined ? { group: '', option: label } : { group: group === option ? '' : group, option };
}

/** Of those columns that hold nothing but yes, no and blanks, in all rows. */
function* countTicks(columns: readonly Column[]): Steps<Map<Column, { ticked: number; unticked: number }>> {
  const counts = new Map(columns.map((column) => [column, { ticked: 0, unticked: 0 }]));
  for (const row of columns.at(0)?.table.rows() ?? []) {
    for (const [column, count] of counts) {
      const cell = cellOf(row, column);
      const value = cell === '' ? null : toBoolean(loneValue(cell));
      if (value === undefined) counts.delete(column);
      else if (value !== null) count[value ? 'ticked' : 'unticked']++;
    }
    if (counts.size === 0) break;
    yield;
  }
  return counts;
}
