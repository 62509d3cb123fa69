import type { Steps } from '../../domain/steps.js';
import { foldText } from '../../domain/text.js';
import { readId } from '../cells/read-key.js';
import { isMissing } from '../cells/spelling.js';
import { cellError, cellOf, type Column, columnsOf, named } from '../columns.js';
import type { Layout } from '../judgments/layout.js';
import { isObject, jsonIn } from '../tables/json-records.js';
import { objectTable, prefixed } from '../tables/object-table.js';
import { isBlank, type Table } from '../tables/table.js';

export function* mturk(results: Table): Steps<Layout | undefined> {
  const given = columnsOf(results);
  if (!named(given, 'hitid') || !named(given, 'workerid')) return undefined;
  const packed = named(given, 'answer.taskanswers');
  const table = packed ? yield* unpackAnswers(results, packed) : results;

  const columns = columnsOf(table);
  const [id, status, reject] = ['assignmentid', 'assignmentstatus', 'reject'].map((name) => named(columns, name));
  return {
    format: 'MTurk results',
    table,
    kind: 'prefixed',
    inputs: columnsOf(table, 'Input.'),
    outputs: columnsOf(table, 'Answer.'),
    annotator: named(columns, 'workerid') as Column,
    platformKey: named(columns, 'hitid'),
    time: named(columns, 'submittime'),
    status: (row) =>
      foldText(cellOf(row, status)) === 'rejected' || !isMissing(cellOf(row, reject)) ? 'REJECTED' : null,
    sourceId: (row) => readId(row, id),
  };
}

/** Gives each answer of a newer form the column that MTurk gives it elsewhere: Answer.NAME or Answer.NAME.OPTION. */
function unpackAnswers(table: Table, packed: Column): Steps<Table> {
  const others = columnsOf(table).filter(({ index }) => index !== packed.index);
  return objectTable(table, function* () {
    for (const row of table.rows()) {
      const cell = cellOf(row, packed);
      const forms = isBlank(cell) ? [{}] : jsonIn(cell);
      if (!Array.isArray(forms) || forms.length !== 1 || !isObject(forms[0])) {
        throw cellError(row, packed, 'expected a JSON array of one object. Download the results again.');
      }
      const answers = prefixed('Answer.', forms[0]).flatMap(([header, value]) =>
        isObject(value) ? prefixed(`${header}.`, value) : [[header, value] as const],
      );
      const cells = others.map((column) => [column.header, cellOf(row, column)] as const);
      yield { position: row.position, values: [...cells, ...answers] };
    }
  });
}
