import { KpgraphError, quote } from '../domain/errors.js';
import { columnsOf, listHeaders, mapOption, meantBy, optionsOf } from './columns.js';
import type { Content } from './detect-content.js';
import type { Mapping } from './inputs.js';
import type { Reading } from './reading.js';

const LISTED_FILES = 10;

/** Runs before any rows are read, since a mistyped column explains the faults that would follow. */
export function checkMappingsExist(contents: readonly Content[], reading: Reading): void {
  const columns = contents.flatMap((content) => [
    ...columnsOf(content.table),
    ...(content.holds === 'judgments' ? [...content.layout.inputs, ...content.layout.outputs] : []),
  ]);
  for (const mapping of reading.options.map ?? []) {
    if (meantBy(columns, mapping.column).length > 0 || optionsOf(columns, mapping.column).length > 0) continue;
    const lists = contents
      .slice(0, LISTED_FILES)
      .map(({ table }) => `${table.name} has ${listHeaders(columnsOf(table))}.`);
    reading.errors.add(mappingError(mapping, `no file has a column ${quote(mapping.column)}. ${lists.join(' ')}`));
  }
}

/** A `--map` that changed nothing means that a file was not read as the user meant. */
export function checkMappingsApplied(reading: Reading): void {
  for (const mapping of reading.options.map ?? []) {
    if (reading.appliedMappings.has(mapping)) continue;
    const isForJudgments = ['answer', 'stanceAnswer', 'time'].includes(mapping.field);
    const cause = isForJudgments
      ? 'no table of judgments has that column among its answers. If a file holds judgments, add --map annotator=COLUMN.'
      : mapping.field === 'score' && reading.options.model === undefined
        ? 'scores need --model NAME to be stored under.'
        : `the files that have that column do not use it as a ${mapping.field}. Leave the option out.`;
    reading.errors.add(mappingError(mapping, cause));
  }
}

function mappingError({ field, column }: Mapping, cause: string): KpgraphError {
  return new KpgraphError('BAD_USER_INPUT', `${mapOption(field, column)}: ${cause}`, ['map', field]);
}
