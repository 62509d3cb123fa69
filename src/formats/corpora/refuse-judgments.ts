import { quote } from '../../domain/errors.js';
import { cellOf, type Column, listHeaders, mapOption } from '../columns.js';
import { fileError, type Row, type Table } from '../tables/table.js';

const PERSON = /^(user|person|participant|respondent|reviewer|judge|assessor|contributor|author|name)(id|name)?$/;

export function namesPerson({ name }: Column): boolean {
  return PERSON.test(name);
}

/**
 * Judgments whose annotator column has an unusual header look like arguments or published labels that repeat. `subject`
 * is the columns that say what a row is about, and `others` those that are left over.
 */
export function refuseJudgments(
  table: Table,
  sample: readonly Row[],
  subject: readonly (Column | undefined)[],
  others: readonly Column[],
  remedy: string,
): void {
  const countDistinct = (columns: readonly (Column | undefined)[]): number =>
    new Set(sample.map((row) => columns.map((column) => cellOf(row, column)).join('\0'))).size;
  const subjects = countDistinct(subject);
  if (subjects * 2 > sample.length) return;
  const telling = others.filter((column) => countDistinct([...subject, column]) >= 2 * subjects);
  if (telling.length === 0) return;
  const likely = telling.find(namesPerson) ?? telling[0];
  throw fileError(
    table.name,
    `its rows repeat but for ${listHeaders(telling)}, so it looks like judgments. If ${quote(likely.header)} says who judged, add ${mapOption('annotator', likely.header)}. ${remedy}`,
  );
}
