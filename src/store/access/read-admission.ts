import type { Token } from '../../entities/token.js';
import type { Sql } from '../database.js';
import type { DatasetRevision } from '../read/read-revisions.js';

export type ValidToken = Pick<Token, 'id' | 'hash' | 'scope' | 'datasetId' | 'annotatorKey'>;

export interface AdmissionState {
  /** Changes when the database is restored, restarted or replaced, after which a revision may mean other data. */
  epoch: string;
  /** Whether a token has ever been created. */
  isLocked: boolean;
  /** Those of the given hashes that are valid. */
  tokens: ValidToken[];
  /** Of every dataset, oldest first. */
  revisions: DatasetRevision[];
}

/** All that a warm request needs from the database, in one statement. */
export async function readAdmissionState(sql: Sql, hashes: readonly string[]): Promise<AdmissionState> {
  const [{ state }] = await sql.query<[{ state: AdmissionState }]>('SELECT admission_state($1) AS state', [hashes]);
  return state;
}
