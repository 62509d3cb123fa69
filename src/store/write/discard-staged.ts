import type { Sql } from '../database.js';

/** Undoes whatever a failed or killed writer staged above the dataset's revision. */
export async function discardStaged(sql: Sql, datasetId: number): Promise<void> {
  const published = '(SELECT revision FROM dataset WHERE id = $1)';
  const inDataset = 'side_id IN (SELECT id FROM side WHERE dataset_id = $1)';
  const statements = [
    ...['judgment', 'published_label'].map(
      (table) => `DELETE FROM ${table} WHERE ${inDataset} AND revision > ${published}`,
    ),
    `UPDATE judgment SET replaced_revision = NULL, current = true WHERE ${inDataset} AND replaced_revision > ${published}`,
    ...['annotator', 'argument', 'key_point', 'side', 'topic'].map(
      (table) => `DELETE FROM ${table} WHERE dataset_id = $1 AND revision > ${published}`,
    ),
  ];
  for (const statement of statements) await sql.query(statement, [datasetId]);
}
