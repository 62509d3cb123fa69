import { createHash } from 'node:crypto';
import type { Sql } from '../database.js';

/** Text vectors, kept under a fingerprint of the encoder and the text. Each call is one statement. */
export class StoredEmbeddings {
  constructor(private readonly sql: Sql) {}

  async read(encoder: string, texts: readonly string[]): Promise<(Float32Array | undefined)[]> {
    const rows = await this.sql.query<{ position: number; vector: Buffer }[]>(
      `SELECT position::integer, (SELECT vector FROM embedding WHERE fingerprint = wanted) AS vector
       FROM unnest($1::bytea[]) WITH ORDINALITY given (wanted, position)`,
      [texts.map((text) => fingerprint(encoder, text))],
    );
    const vectors = new Array<Float32Array | undefined>(texts.length).fill(undefined);
    for (const { position, vector } of rows) {
      if (vector) vectors[position - 1] = new Float32Array(new Uint8Array(vector).buffer);
    }
    return vectors;
  }

  /** The vectors travel as one binary value, which is half the size of an array's text. */
  async write(encoder: string, texts: readonly string[], vectors: readonly Float32Array[]): Promise<void> {
    if (texts.length === 0) return;
    await this.sql.query(
      `INSERT INTO embedding (fingerprint, vector)
       SELECT fingerprint, substring($2::bytea FROM (position::integer - 1) * $3::integer + 1 FOR $3::integer)
       FROM unnest($1::bytea[]) WITH ORDINALITY given (fingerprint, position)
       ORDER BY fingerprint ON CONFLICT DO NOTHING`,
      [
        texts.map((text) => fingerprint(encoder, text)),
        Buffer.concat(vectors.map((vector) => new Uint8Array(vector.buffer, vector.byteOffset, vector.byteLength))),
        vectors[0].byteLength,
      ],
    );
  }
}

function fingerprint(encoder: string, text: string): Buffer {
  return createHash('sha256').update(encoder).update('\0').update(text).digest();
}
