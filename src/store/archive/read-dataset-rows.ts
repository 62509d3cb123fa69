import type { ArchivePart, ArchiveRow } from '../../domain/archive.js';
import type { Sql } from '../database.js';
import { RevisionGone } from '../read/read-per-side.js';
import { ALLOW_LONG_STATEMENTS } from '../statement-time.js';
import { ARCHIVED_TABLES, type ArchivedColumn, type ArchivedTable, JUDGMENT_TABLE } from './archived-tables.js';
import { RowNumbers } from './row-numbers.js';

export interface DatasetRowsRequest {
  datasetId: number;
  /** No edit can then get in the way, but the embedded database's other clients wait until the last row. */
  inOneTransaction: boolean;
  /** Reads more from the same moment, after every table but the judgments. */
  alsoRead(sql: Sql): AsyncIterable<ArchivePart>;
}

/** Without sorts, each page follows the primary key from where the last one ended, whatever the statistics say. */
const BEGIN = `BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY;
  SET LOCAL enable_sort = off; SET LOCAL jit = off; SET LOCAL extra_float_digits = 1; SELECT ${ALLOW_LONG_STATEMENTS}`;

const PUBLISHED = 'SELECT revision FROM dataset WHERE id = $1 AND revision > 0';

/**
 * Every row of a dataset's latest revision. Judgments, which are most of them, come last and a page to a transaction:
 * they carry their revisions, so later ones can be seen past. An edit to a side cannot, and throws `RevisionGone`.
 */
export async function* readDatasetRows(pool: Sql, request: DatasetRowsRequest): AsyncGenerator<ArchivePart> {
  const { datasetId, inOneTransaction } = request;
  const runner = pool.dataSource.createQueryRunner();
  const sql = runner.manager;
  const numbers = new RowNumbers();

  async function* readTable(table: ArchivedTable, revision: number): AsyncGenerator<ArchivePart> {
    const owners = table.owner === 'side_id' ? numbers.idsOf('side')! : [datasetId];
    const [select, names] = [selectPage(table, revision), Object.keys(table.columns)];
    for (let after = table.key.map(() => 0); ;) {
      if (table === JUDGMENT_TABLE && !inOneTransaction) await beginAnew(sql, owners, revision);
      const [{ page }] = await sql.query<[{ page: [key: number[], ...unknown[]][] | null }]>(select, [
        owners,
        ...after,
      ]);
      if (!page) return;
      numbers.idsOf(table.name)?.push(...page.map(([[id]]) => id));
      const rows = page.map((row): ArchiveRow => Object.fromEntries(names.map((name, at) => [name, row[at + 1]])));
      numbers.toNumbers(table, rows);
      yield { table: table.name, rows };
      if (page.length < table.rowsPerStatement) return;
      after = page.at(-1)![0];
    }
  }

  try {
    await sql.query(BEGIN);
    const [dataset] = await sql.query<{ revision: number }[]>(PUBLISHED, [datasetId]);
    if (!dataset) throw new RevisionGone();
    for (const table of ARCHIVED_TABLES) {
      if (table === JUDGMENT_TABLE) yield* request.alsoRead(sql);
      yield* readTable(table, dataset.revision);
    }
  } finally {
    await sql.query('ROLLBACK').catch(() => undefined);
    await runner.release();
  }
}

/** Lets other clients have a turn. */
async function beginAnew(sql: Sql, sideIds: readonly number[], revision: number): Promise<void> {
  await sql.query('ROLLBACK');
  await sql.query(BEGIN);
  const [{ unchanged }] = await sql.query<[{ unchanged: number }]>(
    'SELECT count(*)::integer AS unchanged FROM side WHERE id = ANY($1) AND content_revision <= $2',
    [sideIds, revision],
  );
  if (unchanged < sideIds.length) throw new RevisionGone();
}

function selectPage({ name, owner, key, columns, rowsPerStatement }: ArchivedTable, revision: number): string {
  const asOfRevision: Record<string, string> = {
    replaced_revision: `CASE WHEN replaced_revision <= ${revision} THEN replaced_revision END`,
    current: `CASE WHEN mark IS NULL AND coalesce(replaced_revision > ${revision}, true) THEN true END`,
  };
  const value = ([column, kind]: [string, ArchivedColumn]): string =>
    kind === 'time'
      ? `(to_json(${column} AT TIME ZONE 'UTC') #>> '{}') || 'Z'`
      : (asOfRevision[column] ?? `"${column}"`);
  // Without the bound on the first column, Postgres scans the index up to the page again for each earlier side.
  return `SELECT json_agg(row) AS page FROM (
    SELECT json_build_array(ARRAY[${key.join()}], ${Object.entries(columns).map(value).join()}) AS row FROM ${name}
    WHERE ${owner} = ANY($1) AND ${key[0]} >= $2 AND (${key.join()}) > (${key.map((_, index) => `$${index + 2}`).join()})
      ${'revision' in columns ? `AND revision <= ${revision}` : ''}
    ORDER BY ${key.join()} LIMIT ${rowsPerStatement}
  ) rows`;
}
