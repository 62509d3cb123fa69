import { COMMON_FILES, EXPORTED_FILE, WEIGHTS_FILE } from './model-files.js';

export const HUB_NAME = /^(\w[\w.-]*\/)?\w[\w.-]*$/;
export const COMMIT = /^[0-9a-f]{40}$/;

export interface PinnedFile {
  readonly name: string;
  readonly bytes: number;
  readonly sha256: string;
}

/** One exact version of a model, on the Hugging Face Hub or in a folder. */
export interface PinnedModel {
  /** Such as "sentence-transformers/all-MiniLM-L6-v2", or a folder's absolute path. */
  readonly repository: string;
  /** Null for a folder. */
  readonly commit: string | null;
  readonly files: readonly PinnedFile[];
}

/** Whether it pins the files that are read, and no others. */
export function isWholeModel(model: PinnedModel): boolean {
  const expected = [...COMMON_FILES, isExported(model) ? EXPORTED_FILE : WEIGHTS_FILE];
  return model.files.length === expected.length && model.files.every(({ name }, index) => name === expected[index]);
}

export function isExported({ files }: PinnedModel): boolean {
  return files.some(({ name }) => name === EXPORTED_FILE);
}
