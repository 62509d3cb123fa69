import type { ProtocolOverrides } from '../domain/protocol.js';
import { readFolds } from '../formats/read-folds.js';
import type { RecipeRequest } from '../services/training/train.js';
import { readLocalFile } from './local-files.js';

export interface RecipeOptions {
  dataset: string;
  preset?: string;
  base?: string;
  vectors?: string;
  seed?: number;
  protocol?: ProtocolOverrides;
  folds?: string;
}

export async function toRecipeRequest({
  dataset,
  preset,
  base,
  vectors,
  seed,
  protocol,
  folds,
}: RecipeOptions): Promise<RecipeRequest> {
  const request = { dataset, preset, base, vectorsFile: vectors, seed, protocol };
  return folds === undefined ? request : { ...request, folds: readFolds(folds, await readLocalFile(folds)) };
}
