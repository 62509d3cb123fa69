import { oneAhead } from '../../domain/one-ahead.js';
import type { Sql } from '../database.js';
import { inBatches } from '../in-batches.js';
import type { SideRow } from './read-outlines.js';

/** Keeps each statement short, because the embedded database's other readers wait for it. */
const ROWS_PER_STATEMENT = 30_000;
const LARGEST_ID = 2 ** 31 - 1;

/** A side was changed or deleted after its outline was read, so that revision of it can no longer be had. */
export class RevisionGone extends Error {
  override readonly name = 'RevisionGone';
}

/** A side's arguments from one position up to another. */
export interface ArgumentRange {
  from: number;
  to: number;
}

/** What to read of a side: the rows of the arguments with ids from `firstId` to `lastId`, by default of all. */
export interface SidePart<Side extends SideRow> {
  side: Side;
  firstId?: number;
  lastId?: number;
  /** Roughly. */
  rowCount: number;
}

/** Cuts a range into parts that one statement each can read. `rowCount` is of the whole side. */
export function partsOf<Side extends SideRow>(
  side: Side,
  rowCount: number,
  sideArguments: readonly { id: number }[],
  range: ArgumentRange = { from: 0, to: sideArguments.length },
): (SidePart<Side> & ArgumentRange)[] {
  const rowsPerArgument = rowCount / sideArguments.length;
  const size = Math.ceil(ROWS_PER_STATEMENT / rowsPerArgument);
  const parts = [];
  for (let from = range.from; from < range.to; from += size) {
    const to = Math.min(from + size, range.to);
    const [firstId, lastId] = [sideArguments[from].id, sideArguments[to - 1].id];
    parts.push({ side, from, to, firstId, lastId, rowCount: (to - from) * rowsPerArgument });
  }
  return parts;
}

/**
 * Runs a subquery for each part, as of its side's revision, and yields its rows part by part. The subquery can refer to
 * `wanted.id`, `wanted.content_revision`, `wanted.judgment_revision`, `wanted.first_id` and `wanted.last_id`.
 */
export async function* readPerSide<Part extends SidePart<SideRow>, Row>(
  sql: Sql,
  parts: readonly Part[],
  subquery: string,
): AsyncGenerator<[Part, Row[]]> {
  async function* fetchBatches(): AsyncGenerator<[Part[], (Row & { wanted: number })[]]> {
    for (const batch of inBatches(parts, ROWS_PER_STATEMENT, ({ rowCount }) => rowCount)) {
      const rows = await sql.query<(Row & { wanted: number })[]>(
        `SELECT wanted.position::integer - 1 AS wanted, part.*
         FROM unnest($1::integer[], $2::integer[], $3::integer[], $4::integer[], $5::integer[])
           WITH ORDINALITY wanted (id, content_revision, judgment_revision, first_id, last_id, position)
         JOIN side USING (id, content_revision)
         LEFT JOIN LATERAL (${subquery}) part ON true`,
        [
          batch.map(({ side }) => side.id),
          batch.map(({ side }) => side.contentRevision),
          batch.map(({ side }) => side.judgmentRevision),
          batch.map(({ firstId = 0 }) => firstId),
          batch.map(({ lastId = LARGEST_ID }) => lastId),
        ],
      );
      yield [batch, rows];
    }
  }
  for await (const [batch, rows] of oneAhead(fetchBatches())) {
    const rowsOfPart = batch.map((): Row[] => []);
    for (const row of rows) rowsOfPart[row.wanted].push(row);
    for (const [index, part] of batch.entries()) {
      if (rowsOfPart[index].length === 0) throw new RevisionGone();
      yield [part, rowsOfPart[index]];
    }
  }
}
