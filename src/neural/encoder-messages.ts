/** From the parent to the encoder's process. */
export interface EncoderRequest {
  id: number;
  texts: readonly string[];
}

/** A request gets any number of progress reports, and then its vectors or a failure. */
export type EncoderReply = { id: number } & (
  { kind: 'progress'; done: number } | { kind: 'vectors'; vectors: Float32Array[] } | { kind: 'failure'; cause: string }
);
