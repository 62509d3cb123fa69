import * as v from 'valibot';
import { KpgraphError } from '../domain/errors.js';

const TOPICS = v.array(v.string());
const FOLDS = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(v.object({ train: TOPICS, dev: TOPICS, test: TOPICS })),
  v.nonEmpty(),
);

/** A JSON list of folds, each with the texts of its train, dev and test topics. */
export function readFolds(name: string, bytes: Uint8Array): v.InferOutput<typeof FOLDS> {
  const { success, output, issues } = v.safeParse(FOLDS, new TextDecoder().decode(bytes));
  if (success) return output;
  const where = v.getDotPath(issues[0]);
  throw new KpgraphError(
    'BAD_FILE',
    `${name}${where ? `, at ${where}` : ''}: ${issues[0].message}. Folds are a list of {"train": [...], "dev": [...], "test": [...]} with topic texts, as kpgraph split --folds writes.`,
  );
}
