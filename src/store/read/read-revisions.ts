import type { Sql } from '../database.js';

export interface DatasetRevision {
  id: number;
  name: string;
  revision: number;
}

const SELECT_REVISIONS = 'SELECT id, name, revision FROM dataset WHERE revision > 0';

/** The latest revision of each dataset that has one of these ids or names. */
export function readRevisions(sql: Sql, ids: readonly number[], names: readonly string[]): Promise<DatasetRevision[]> {
  return sql.query(`${SELECT_REVISIONS} AND (id = ANY($1) OR name = ANY($2))`, [ids, names]);
}

export function readAllRevisions(sql: Sql): Promise<DatasetRevision[]> {
  return sql.query(`${SELECT_REVISIONS} ORDER BY id`);
}
