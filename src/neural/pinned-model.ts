export interface PinnedFile {
  readonly name: string;
  readonly bytes: number;
  readonly sha256: string;
}

/** One exact version of a model on the Hugging Face Hub. */
export interface PinnedModel {
  /** Such as "sentence-transformers/all-MiniLM-L6-v2". */
  readonly repository: string;
  readonly commit: string;
  readonly files: readonly PinnedFile[];
}
