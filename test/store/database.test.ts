import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { ARCHIVED_TABLES } from '../../src/store/archive/archived-tables.js';
import { StoredEmbeddings } from '../../src/store/caches/stored-embeddings.js';
import type { Database } from '../../src/store/database.js';
import { Lease, reserveDataset } from '../../src/store/write/lease.js';
import { sweepAbandonedWrites } from '../../src/store/write/sweep-abandoned-writes.js';
import { useInstallation } from '../support/installation.js';

const kpgraph = useInstallation();
let database: Database;
beforeAll(async () => {
  database = await kpgraph.connect();
});
afterAll(() => database.close());

const lease = async (name: string) => (await Lease.acquire(database.sql, await reserveDataset(database.sql, name)))!;
const names = async () => (await database.sql.query('SELECT name FROM dataset ORDER BY id')).map(({ name }) => name);

test('a write cannot go on once the database has lost one of its transactions', async () => {
  const held = await lease('interrupted');
  const [{ token }] = await database.sql.query('SELECT lease_token AS token FROM dataset');
  await held.stage(async () => undefined);
  await database.sql.query('UPDATE dataset SET lease_token = $1', [token]);
  await expect(held.transaction(async () => undefined)).rejects.toThrow(/database restarted/);
  await held.abandon();
  expect(await names()).toEqual([]);
});

test('staging can overlap, and what is staged as the lease is lost does not commit', async () => {
  const held = await lease('overlapping');
  await Promise.all([1, 2, 3].map(() => held.stage(async () => undefined)));
  const losing = held.stage((sql) => sql.query(`UPDATE dataset SET name = 'taken', lease_token = gen_random_uuid()`));
  await expect(losing).rejects.toThrow(/another took over/);
  expect(await names()).toEqual(['overlapping']);
  await held.transaction(async () => undefined);
  await held.abandon();
});

test('the sweep removes the first write of a killed writer, and leaves a living one', async () => {
  const [killed, living] = [await lease('killed'), await lease('living')];
  killed.end();
  await database.sql.query(`UPDATE dataset SET lease_expires_at = now() - interval '1 second' WHERE name = 'killed'`);
  await sweepAbandonedWrites(database.sql);
  expect(await names()).toEqual(['living']);
  await living.abandon();
});

test('embeddings are pruned oldest first, and go with the last dataset', async () => {
  const embeddings = new StoredEmbeddings(database.sql);
  const texts = ['d', 'a', 'c', 'b'];
  for (const text of texts) await embeddings.write('encoder', [text], [new Float32Array(100)]);
  const kept = async () => (await embeddings.read('encoder', texts)).map(Boolean);
  await embeddings.prune(900);
  expect(await kept()).toEqual([false, false, true, true]);
  const [first, last] = [await lease('first'), await lease('last')];
  await first.deleteDataset();
  expect(await kept()).toEqual([false, false, true, true]);
  await last.deleteDataset();
  expect(await kept()).toEqual([false, false, false, false]);
});

/** As docs/backup.md lists them. */
const LEFT_OUT_TABLES = {
  caches: ['model', 'score', 'embedding'],
  transient: ['job', 'job_task', 'task_claim'],
  ofTheDatabase: ['token', 'migrations'],
};
/** A restore gives these anew. */
const LEFT_OUT_COLUMNS =
  /\.(id|dataset_id)$|^dataset\.(name|lease_token|lease_expires_at)$|^saved_model\.checksum$|^side\.recent_judgments$/;

test('every table and column is either held by an archive or left out on purpose, and every id is translated', async () => {
  const columns = await database.sql.query(
    `SELECT table_name || '.' || column_name AS name FROM information_schema.columns
     WHERE table_schema = 'public' AND table_name <> ALL($1)`,
    [Object.values(LEFT_OUT_TABLES).flat()],
  );
  const held = ARCHIVED_TABLES.flatMap(({ name, columns }) =>
    Object.entries(columns).map(([column, kind]) => ({ name: `${name}.${column}`, kind })),
  );
  expect([...held.map(({ name }) => name), 'saved_model.name', 'saved_model.kind', 'saved_model.file'].sort()).toEqual(
    columns
      .map(({ name }) => name)
      .filter((name) => !LEFT_OUT_COLUMNS.test(name))
      .sort(),
  );
  const untranslated = held.filter(({ name, kind }) => /_ids?$/.test(name) && typeof kind === 'string');
  expect(untranslated.map(({ name }) => name)).toEqual(['judgment.source_id']);
});
