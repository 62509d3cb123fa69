import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { KpgraphError } from '../../domain/errors.js';
import type { Sql } from '../database.js';
import { discardStaged } from './discard-staged.js';

const EXPIRY = `clock_timestamp() + interval '10 seconds'`;
const RENEW_MILLISECONDS = 2000;
const LONGEST_POLL_MILLISECONDS = 100;
const LONGEST_WAIT_MILLISECONDS = 600_000;

/**
 * The right to write a dataset's next revision. It is a row's columns and not a lock, because a write may span many
 * transactions. A killed writer's lease runs out, and the next writer discards what it had staged.
 */
export class Lease {
  isEnded = false;
  private readonly renewal: NodeJS.Timeout;

  private constructor(
    private readonly sql: Sql,
    readonly datasetId: number,
    private readonly token: string,
    /** The dataset's published revision, which nobody else can change while the lease is held. */
    readonly revision: number,
    /** Whether rows may lie staged. */
    public hasStaged: boolean,
  ) {
    this.renewal = setInterval(() => void this.renew(sql).catch(() => undefined), RENEW_MILLISECONDS).unref();
  }

  /** Waits for any other writer. Null if the dataset does not exist. */
  static async acquire(sql: Sql, datasetId: number): Promise<Lease | null> {
    const token = randomUUID();
    const deadline = Date.now() + LONGEST_WAIT_MILLISECONDS;
    for (let pause = 2; Date.now() < deadline; pause = Math.min(2 * pause, LONGEST_POLL_MILLISECONDS)) {
      const [row] = await sql.query<({ revision: number; abandoned: boolean; taken: boolean } | undefined)[]>(
        `WITH found AS (SELECT * FROM dataset WHERE id = $1 FOR NO KEY UPDATE), taken AS (
           UPDATE dataset SET lease_token = $2, lease_expires_at = ${EXPIRY} FROM found
           WHERE dataset.id = found.id AND (found.lease_token IS NULL OR found.lease_expires_at < clock_timestamp())
           RETURNING 1
         )
         SELECT revision, lease_token IS NOT NULL AS abandoned, EXISTS (SELECT FROM taken) AS taken FROM found`,
        [datasetId, token],
      );
      if (!row) return null;
      if (row.taken) return new Lease(sql, datasetId, token, row.revision, row.abandoned);
      await sleep(pause);
    }
    throw new KpgraphError('BUSY', 'Another write to this dataset has run for ten minutes. Try again when it ends.');
  }

  /** A transaction that commits only while the lease is still held. */
  transaction(work: (sql: Sql) => Promise<unknown>): Promise<void> {
    return this.sql.transaction(async (sql) => {
      if (!(await this.renew(sql))) {
        throw new KpgraphError('BUSY', 'This write stalled and another took over. Nothing was changed; try again.');
      }
      await work(sql);
    });
  }

  async discardStaged(): Promise<void> {
    if (this.hasStaged) await this.transaction((sql) => discardStaged(sql, this.datasetId));
    this.hasStaged = false;
  }

  /** Ends a lease that was not published, leaving the dataset as it was. One that never had a revision goes too. */
  async abandon(): Promise<void> {
    try {
      if (this.revision === 0) return await this.deleteDataset();
      await this.discardStaged();
      await this.sql.query(
        'UPDATE dataset SET lease_token = NULL, lease_expires_at = NULL WHERE id = $1 AND lease_token = $2',
        [this.datasetId, this.token],
      );
    } finally {
      this.end();
    }
  }

  async deleteDataset(): Promise<void> {
    await this.transaction((sql) => sql.query('DELETE FROM dataset WHERE id = $1', [this.datasetId]));
    this.end();
  }

  /** Stops renewing, after a transaction that published or deleted. */
  end(): void {
    clearInterval(this.renewal);
    this.isEnded = true;
  }

  /**
   * Also turns sequential scans off for the transaction. A connection keeps its plans for foreign key checks, and a
   * scan planned while a table was small would make a large import quadratic.
   */
  private async renew(sql: Sql): Promise<boolean> {
    const [, renewed] = await sql.query<[unknown, number]>(
      `UPDATE dataset SET lease_expires_at = ${EXPIRY} WHERE id = $1 AND lease_token = $2
       RETURNING set_config('enable_seqscan', 'off', true), set_config('jit', 'off', true)`,
      [this.datasetId, this.token],
    );
    return renewed === 1;
  }
}

/** The id of the dataset with this name. A new one stays unseen until its first revision is published. */
export async function reserveDataset(sql: Sql, name: string): Promise<number> {
  const [{ id }] = await sql.query<[{ id: number }]>(
    'INSERT INTO dataset (name) VALUES ($1) ON CONFLICT (name) DO UPDATE SET name = excluded.name RETURNING id',
    [name],
  );
  return id;
}
