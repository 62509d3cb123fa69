import type { Mark } from '../../domain/judgments.js';
import type { Steps } from '../../domain/steps.js';
import { readId } from '../cells/read-key.js';
import { cellOf, type Column, columnsOf, named } from '../columns.js';
import type { Layout } from '../judgments/layout.js';
import { isObject, type JsonObject, type JsonRecords, objectsIn } from '../tables/json-records.js';
import { prefixed, recordTable } from '../tables/object-table.js';
import { fileError } from '../tables/table.js';

export function isLabelStudioTask(record: unknown): boolean {
  return isObject(record) && isObject(record.data) && Array.isArray(record.annotations);
}

/** Label Studio's JSON export, as a table with a row for each annotation. */
export function* labelStudio(tasks: JsonRecords): Steps<Layout> {
  const table = yield* recordTable(tasks, (task) =>
    objectsIn(task.annotations).map((annotation) => [
      ['task.id', task.id],
      ['annotation.id', annotation.id],
      ['completed_by', annotatorOf(annotation.completed_by)],
      ['updated_at', annotation.updated_at ?? annotation.created_at],
      ['annotation.mark', markOf(annotation)],
      ...prefixed('data.', task.data),
      ...choicesOf(annotation),
    ]),
  );
  const outputs = columnsOf(table, 'result.');
  if (outputs.length === 0) {
    const remedy = 'Export a project whose annotators have answered a Choices tag.';
    throw fileError(table.name, `this Label Studio export holds no choices, so it has no judgments. ${remedy}`);
  }

  const columns = columnsOf(table);
  const [id, mark] = [named(columns, 'annotation.id'), named(columns, 'annotation.mark')];
  return {
    format: 'Label Studio export',
    table,
    kind: 'prefixed',
    inputs: columnsOf(table, 'data.'),
    outputs,
    annotator: named(columns, 'completedby') as Column,
    platformKey: named(columns, 'task.id'),
    time: named(columns, 'updatedat'),
    status: (row) => (cellOf(row, mark) || null) as Mark | null,
    sourceId: (row) => readId(row, id),
  };
}

function annotatorOf(user: unknown): unknown {
  return isObject(user) ? (user.id ?? user.email) : user;
}

/** Work that was rejected, corrected and then accepted is ordinary work. */
function markOf(annotation: JsonObject): Mark | null {
  const timeOf = ({ created_at: time }: JsonObject): string => (typeof time === 'string' ? time : '');
  const lastReview = objectsIn(annotation.reviews)
    .sort((a, b) => timeOf(a).localeCompare(timeOf(b), 'en'))
    .at(-1);
  if (annotation.was_cancelled === true || lastReview?.accepted === false) return 'REJECTED';
  return annotation.ground_truth === true ? 'TEST_QUESTION' : null;
}

function choicesOf(annotation: JsonObject): Map<string, unknown[]> {
  const choices = new Map<string, unknown[]>();
  for (const { from_name: question, value } of objectsIn(annotation.result)) {
    if (typeof question !== 'string' || !isObject(value) || !Array.isArray(value.choices)) continue;
    const header = `result.${question}`;
    choices.set(header, (choices.get(header) ?? []).concat(value.choices));
  }
  return choices;
}
