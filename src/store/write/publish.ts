import { QueryFailedError } from 'typeorm';
import { KpgraphError, quote } from '../../domain/errors.js';
import { Dataset } from '../../entities/dataset.js';
import type { Sql } from '../database.js';
import type { ChangeSet, InSide, Row } from './change-set.js';

interface SideChange {
  content: boolean;
  /** The range of ids of the arguments whose judgments change. Null if none do. */
  firstJudged: number | null;
  lastJudged: number | null;
  argumentCount: number;
  labelCount: number;
  judgmentCount: number;
}

/** A reader that is further behind than this reads the whole side again. */
const REMEMBERED_WRITES = 32;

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
  function change({ id }: Row): SideChange {
    if (!sides.has(id)) {
      const counts = { argumentCount: 0, labelCount: 0, judgmentCount: 0 };
      sides.set(id, { content: false, firstJudged: null, lastJudged: null, ...counts });
    }
    return sides.get(id)!;
  }
  function changeContent(row: Row): SideChange {
    const side = change(row);
    side.content = true;
    return side;
  }
  function changeJudgments(argument: InSide): SideChange {
    const side = change(argument.side);
    side.firstJudged = Math.min(side.firstJudged ?? argument.id, argument.id);
    side.lastJudged = Math.max(side.lastJudged ?? argument.id, argument.id);
    return side;
  }

  for (const { side } of [...added.keyPoints, ...updated.keyPoints, ...updated.arguments]) changeContent(side);
  for (const { side } of added.arguments) changeContent(side).argumentCount++;
  for (const { argument } of added.labels) changeContent(argument.side).labelCount++;
  for (const { argument, replaced } of added.judgments) changeJudgments(argument).judgmentCount += replaced ? 0 : 1;
  for (const { argument } of changes.replacedJudgments) changeJudgments(argument).judgmentCount--;
  const erasedFrom = [erased.keyPoints, erased.arguments, erased.keyPointVotes, erased.argumentVotes].flat();
  for (const { side } of [...erasedFrom, ...erased.labels.map(({ argument }) => argument)]) changeContent(side);
  for (const argument of erased.argumentVotes) changeJudgments(argument);
  if (sides.size === 0) return;

  await sql.query(
    `UPDATE side SET
       content_revision = CASE WHEN content THEN $1 ELSE content_revision END,
       judgment_revision = CASE WHEN "firstJudged" IS NULL THEN judgment_revision ELSE $1 END,
       recent_judgments = CASE WHEN "firstJudged" IS NULL THEN recent_judgments
         ELSE (ARRAY[[judgment_revision, "firstJudged", "lastJudged"]] || recent_judgments)[1:${REMEMBERED_WRITES}] END,
       argument_count = argument_count + "argumentCount", label_count = label_count + "labelCount",
       judgment_count = judgment_count + "judgmentCount"
     FROM json_to_recordset($2) change
       (id integer, content boolean, "firstJudged" integer, "lastJudged" integer,
        "argumentCount" integer, "labelCount" integer, "judgmentCount" integer)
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
