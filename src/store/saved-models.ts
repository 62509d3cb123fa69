import { createHash } from 'node:crypto';
import { KpgraphError, quote } from '../domain/errors.js';
import { SavedModel } from '../entities/saved-model.js';
import type { Sql } from './database.js';

export type SavedModelEntry = Omit<SavedModel, 'file'>;

export interface ModelToSave extends Pick<SavedModel, 'name' | 'kind'> {
  file: Uint8Array;
  /** The checksum of the version that this one was made from, or null for none. Left out, it replaces any version. */
  replaces?: string | null;
}

export function listSavedModels(sql: Sql): Promise<SavedModelEntry[]> {
  return sql.query('SELECT name, kind, checksum FROM saved_model ORDER BY name');
}

export function readSavedModels(sql: Sql, names: readonly string[]): Promise<SavedModel[]> {
  return sql.query('SELECT name, kind, checksum, file FROM saved_model WHERE name = ANY($1)', [names]);
}

export async function saveModel(sql: Sql, { name, kind, file, replaces }: ModelToSave): Promise<void> {
  const saved = await sql.query<unknown[]>(
    `INSERT INTO saved_model (name, kind, checksum, file) VALUES ($1, $2, $3, $4)
     ON CONFLICT (name) DO UPDATE SET checksum = excluded.checksum, file = excluded.file
     WHERE saved_model.kind = excluded.kind AND ($5 OR saved_model.checksum = $6) RETURNING name`,
    [
      name,
      kind,
      createHash('sha256').update(file).digest('hex'),
      Buffer.from(file),
      replaces === undefined,
      replaces ?? null,
    ],
  );
  if (saved.length === 0)
    throw new KpgraphError('CONFLICT', `Another write has just changed the model ${quote(name)}. Try again.`);
}

/** Its cached scores go too. */
export function deleteSavedModel(sql: Sql, name: string): Promise<void> {
  return sql.transaction(async (transaction) => {
    await transaction.delete(SavedModel, { name });
    await transaction.query('DELETE FROM model WHERE name = $1', [name]);
  });
}
