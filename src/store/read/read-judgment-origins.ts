import type { Sql } from '../database.js';
import { inBatches } from '../in-batches.js';
import { RevisionGone } from './read-per-side.js';

/** The parts of a judgment that no statistic needs, and that are therefore not kept in memory. */
export interface JudgmentOrigin {
  /** Milliseconds since 1970. */
  time: number | null;
  sourceId: string | null;
  /** The ids of key points that it was shown, and whose votes were discarded since. As of the latest revision. */
  withdrawn: number[];
}

const IDS_PER_STATEMENT = 20_000;

export async function readJudgmentOrigins(sql: Sql, ids: readonly number[]): Promise<JudgmentOrigin[]> {
  const origins: JudgmentOrigin[] = [];
  for (const batch of inBatches(ids, IDS_PER_STATEMENT)) {
    const [{ rows }] = await sql.query<[{ rows: [number, number | null, string | null, number[] | null][] | null }]>(
      `SELECT json_agg(json_build_array(id, (extract(epoch FROM answered_at) * 1000)::bigint, source_id, withdrawn)) AS rows
       FROM judgment WHERE id = ANY($1)`,
      [batch],
    );
    const byId = new Map(
      rows?.map(([id, time, sourceId, withdrawn]) => [id, { time, sourceId, withdrawn: withdrawn ?? [] }]),
    );
    for (const id of batch) {
      const origin = byId.get(id);
      if (!origin) throw new RevisionGone();
      origins.push(origin);
    }
  }
  return origins;
}
