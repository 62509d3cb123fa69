const MEBIBYTE = 1024 * 1024;

/** Input past these is refused. docs/api.md lists them. */
export const LIMITS = {
  requestBytes: 32 * MEBIBYTE,
  pageSize: 1000,
  /** Rows in one bulk mutation. */
  bulkRows: 10_000,
  textCharacters: 20_000,
  /** Keys, topics' splits, and the names of datasets and attributes. */
  keyCharacters: 200,
  topicCharacters: 800,
  attributesPerArgument: 500,
  keyPointsPerSide: 1000,
  fileBytes: 500 * MEBIBYTE,
  /** Of an xlsx file, once decompressed. */
  workbookBytes: 500 * MEBIBYTE,
  matchArguments: 1000,
  matchKeyPoints: 200,
  groups: 200,
  comparedMatchers: 20,
  bootstrapSamples: 10_000,
} as const;
