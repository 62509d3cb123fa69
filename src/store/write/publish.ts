import { QueryFailedError } from 'typeorm';
import { KpgraphError, quote } from '../../domain/errors.js';
import { Dataset } from '../../entities/dataset.js';
import type { Sql } from '../database.js';
import type { ChangeSet, Row } from './change-set.js';

interface SideChange {
  content: boolean;
  judgments: boolean;
  argumentCount: number;
  labelCount: number;
  judgmentCount: number;
}

/** Moves the dataset, and only those sides that changed, to the new revision, and gives up the lease. */
export async function publish(sql: Sql, datasetId: number, revision: number, changes: ChangeSet): Promise<void> {
  await advanceSides(sql, revision, changes);
  const { added, updated, erased, settings } = changes;
  const outlineChanges = [
    added.topics,
    added.keyPoints,
    [...updated.topics],
    [...updated.keyPoints],
    erased.topics,
    erased.keyPoints,
  ];
  try {
    await sql.update(Dataset, datasetId, {
      ...settings,
      revision,
      ...(outlineChanges.some((rows) => rows.length > 0) && { outlineRevision: revision }),
      ...(added.annotators.length + updated.annotators.size > 0 && { annotatorRevision: revision }),
      leaseToken: null,
      leaseExpiresAt: null,
    });
  } catch (error) {
    const constraint = error instanceof QueryFailedError && (error.driverError as { constraint?: string }).constraint;
    if (constraint !== 'dataset_name') throw error;
    throw new KpgraphError('CONFLICT', `Another dataset is named ${quote(settings.name!)}.`, ['name']);
  }
}

async function advanceSides(sql: Sql, revision: number, changes: ChangeSet): Promise<void> {
  const { added, updated, erased } = changes;
  const sides = new Map<number, SideChange>();
  function change({ id }: Row, kind: 'content' | 'judgments'): SideChange {
    if (!sides.has(id))
      sides.set(id, { content: false, judgments: false, argumentCount: 0, labelCount: 0, judgmentCount: 0 });
    const side = sides.get(id)!;
    side[kind] = true;
    return side;
  }
  for (const { side } of [...added.keyPoints, ...updated.keyPoints, ...updated.arguments]) change(side, 'content');
  for (const { side } of added.arguments) change(side, 'content').argumentCount++;
  for (const { argument } of added.labels) change(argument.side, 'content').labelCount++;
  for (const { argument, replaced } of added.judgments)
    change(argument.side, 'judgments').judgmentCount += replaced ? 0 : 1;
  for (const { side } of changes.replacedJudgments) change(side, 'judgments').judgmentCount--;
  const erasedFrom = [erased.keyPoints, erased.arguments, erased.keyPointVotes, erased.argumentVotes].flat();
  for (const { side } of [...erasedFrom, ...erased.labels.map(({ argument }) => argument)]) change(side, 'content');
  for (const { side } of erased.argumentVotes) change(side, 'judgments');
  if (sides.size === 0) return;

  await sql.query(
    `UPDATE side SET
       content_revision = CASE WHEN content THEN $1 ELSE content_revision END,
       judgment_revision = CASE WHEN judgments THEN $1 ELSE judgment_revision END,
       argument_count = argument_count + "argumentCount", label_count = label_count + "labelCount",
       judgment_count = judgment_count + "judgmentCount"
     FROM json_to_recordset($2) change
       (id integer, content boolean, judgments boolean, "argumentCount" integer, "labelCount" integer, "judgmentCount" integer)
     WHERE side.id = change.id`,
    [revision, JSON.stringify([...sides].map(([id, side]) => ({ id, ...side })))],
  );
  if (!changes.erasesAnything) return;
  await sql.query(
    `UPDATE side SET
       argument_count = (SELECT count(*) FROM argument WHERE side_id = side.id),
       label_count = (SELECT count(*) FROM published_label WHERE side_id = side.id),
       judgment_count = (SELECT count(*) FROM judgment WHERE side_id = side.id AND replaced_revision IS NULL)
     WHERE id = ANY($1)`,
    [[...sides.keys()]],
  );
}
