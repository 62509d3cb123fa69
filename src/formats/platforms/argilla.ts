import type { Steps } from '../../domain/steps.js';
import { cellOf, type Column, columnsOf, named } from '../columns.js';
import type { Layout } from '../judgments/layout.js';
import { isObject, type JsonObject, type JsonRecords, objectsIn } from '../tables/json-records.js';
import { prefixed, recordTable } from '../tables/object-table.js';
import { fileError } from '../tables/table.js';

export function isArgillaRecord(record: unknown): boolean {
  return isObject(record) && isObject(record.fields) && isObject(record.responses);
}

/** Argilla's records.json, as a table with a row for each record and user. */
export function* argilla(records: JsonRecords): Steps<Layout> {
  const table = yield* recordTable(records, (record) =>
    [...responsesByUser(record)].map(([user, responses]) => [
      ['record.id', record.id],
      ['user_id', user],
      ...prefixed('fields.', record.fields),
      ...prefixed('metadata.', record.metadata),
      ...responses,
    ]),
  );
  const outputs = columnsOf(table, 'responses.');
  if (outputs.length === 0) {
    throw fileError(table.name, 'this Argilla export holds no responses. Export it once annotators have answered.');
  }

  const columns = columnsOf(table);
  const status = named(columns, 'response.status');
  return {
    format: 'Argilla records',
    table,
    kind: 'prefixed',
    inputs: [...columnsOf(table, 'fields.'), ...columnsOf(table, 'metadata.')],
    outputs,
    annotator: named(columns, 'userid') as Column,
    platformKey: named(columns, 'record.id'),
    userChoosesKeys: true,
    blankIsUnanswered: true,
    status(row) {
      const state = cellOf(row, status);
      return state === 'discarded' ? 'REJECTED' : state === 'draft' ? 'UNANSWERED' : null;
    },
    sourceId: () => null,
  };
}

function responsesByUser(record: JsonObject): Map<unknown, [string, unknown][]> {
  const byUser = new Map<unknown, [string, unknown][]>();
  for (const [header, responses] of prefixed('responses.', record.responses)) {
    for (const { user_id: user, value, status } of objectsIn(responses)) {
      const choices = value === null || value === undefined ? null : [value].flat();
      byUser.set(user, [...(byUser.get(user) ?? []), [header, choices], ['response.status', status]]);
    }
  }
  return byUser;
}
