import { Annotator } from '../../entities/annotator.js';
import { Argument } from '../../entities/argument.js';
import { KeyPoint } from '../../entities/key-point.js';
import { Topic } from '../../entities/topic.js';
import type { Sql } from '../database.js';
import { ARGUMENT_COLUMNS } from './additions.js';
import { updateRows } from './bulk-rows.js';
import type { ChangeSet, InSide, Row } from './change-set.js';

const DECIDED_PAIRS = ['published_label', 'correction'];

/** Erases and updates stored rows. Readers see this at once, so it belongs in the transaction that publishes. */
export async function applyEdits(sql: Sql, { erased, updated }: ChangeSet, revision: number): Promise<void> {
  if (erased.labels.length > 0) {
    await sql.query(
      `DELETE FROM published_label WHERE (side_id, argument_id, key_point_id) IN
         (SELECT * FROM unnest($1::integer[], $2::integer[], $3::integer[]))`,
      [
        erased.labels.map(({ argument }) => argument.side.id),
        erased.labels.map(({ argument }) => argument.id),
        erased.labels.map(({ keyPoint }) => keyPoint.id),
      ],
    );
  }
  await eraseArgumentVotes(sql, erased.argumentVotes, revision);
  for (const { side, id } of erased.argumentHistories) {
    await sql.query('DELETE FROM judgment WHERE side_id = $1 AND argument_id = $2', [side.id, id]);
  }
  const keyPointsBySide = new Map<number, Set<number>>();
  for (const { id, side } of [...erased.keyPointVotes, ...erased.keyPoints])
    keyPointsBySide.set(side.id, (keyPointsBySide.get(side.id) ?? new Set<number>()).add(id));
  for (const [sideId, ids] of keyPointsBySide) await eraseKeyPointVotes(sql, sideId, [...ids]);
  await deleteRows(sql, 'key_point', erased.keyPoints);
  await deleteRows(sql, 'argument', erased.arguments);
  await deleteRows(sql, 'topic', erased.topics);

  await updateRows(sql, Topic, updated.topics, { text: ({ text }) => text, split: ({ split }) => split });
  await updateRows(sql, KeyPoint, updated.keyPoints, { text: ({ text }) => text });
  await updateRows(sql, Argument, updated.arguments, ARGUMENT_COLUMNS);
  await updateRows(sql, Annotator, updated.annotators, { name: ({ name }) => name, blocked: ({ blocked }) => blocked });
}

async function deleteRows(sql: Sql, table: string, rows: readonly Row[]): Promise<void> {
  if (rows.length > 0) await sql.query(`DELETE FROM ${table} WHERE id = ANY($1)`, [rows.map(({ id }) => id)]);
}

/** Judgments go into the history, so that their rows are still known when a file brings them again. */
async function eraseArgumentVotes(sql: Sql, rows: readonly InSide[], revision: number): Promise<void> {
  if (rows.length === 0) return;
  const ofArguments = '(side_id, argument_id) IN (SELECT * FROM unnest($1::integer[], $2::integer[]))';
  const ids = [rows.map(({ side }) => side.id), rows.map(({ id }) => id)];
  for (const table of DECIDED_PAIRS) await sql.query(`DELETE FROM ${table} WHERE ${ofArguments}`, ids);
  await sql.query(
    `UPDATE judgment SET replaced_revision = $3, current = NULL WHERE ${ofArguments} AND replaced_revision IS NULL`,
    [...ids, revision],
  );
}

/**
 * The side's judgments stay, as if they had never been shown the key points. Their offers are also closed: otherwise
 * a later file's answer could bring a key point back as one that they all saw and nobody ticked. It is one statement
 * for all the key points, since Postgres checks the foreign keys again of a row that a transaction updates twice.
 */
async function eraseKeyPointVotes(sql: Sql, sideId: number, ids: readonly number[]): Promise<void> {
  for (const table of DECIDED_PAIRS)
    await sql.query(`DELETE FROM ${table} WHERE side_id = $1 AND key_point_id = ANY($2)`, [sideId, ids]);
  const closedThrough = `greatest(offered_through, CASE WHEN offered_inferred
    THEN (SELECT max(id) FROM key_point WHERE side_id = $1 AND inferred) END)`;
  const erased = 'SELECT kp FROM unnest($2::integer[]) kp WHERE kp <> ALL(not_offered)';
  await sql.query(
    `UPDATE judgment SET
       ticks = CASE WHEN ticks && $2::integer[] THEN ARRAY(SELECT kp FROM unnest(ticks) kp WHERE kp <> ALL($2)) ELSE ticks END,
       ticked_withdrawn = ticked_withdrawn OR ticks && $2,
       withdrawn = nullif(withdrawn || ARRAY(${erased} AND kp <= ${closedThrough}), '{}'),
       not_offered = not_offered || ARRAY(${erased}), offered_inferred = false, offered_through = ${closedThrough}
     WHERE side_id = $1 AND (offered_inferred OR offered_through >= ANY($2))`,
    [sideId, ids],
  );
}
