import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { KpgraphError } from '../../domain/errors.js';
import { toFloat16 } from '../../neural/weights/weight.js';
import { countTerms } from '../scorers/count-terms.js';
import type { WordVectors } from '../scorers/word-vector-encoder.js';

/** The files list the most frequent words first. The rest would swell the model file and change little. */
const MAX_WORDS = 50_000;
const WORD2VEC_HEADER = /^\d+ \d+$/;

/** From a GloVe or word2vec text file: on each line, a word and its numbers. Only words that can be terms are kept. */
export async function readWordVectors(path: string): Promise<WordVectors> {
  const refuse = (cause: string): KpgraphError =>
    new KpgraphError(
      'BAD_FILE',
      `Cannot read word vectors from ${path}: ${cause}. Each line must hold a word and its numbers, parted by spaces.`,
    );
  const rows = new Map<string, Uint16Array>();
  const input = createReadStream(path);
  let width: number | undefined;
  let lineNumber = 0;
  try {
    for await (const line of createInterface({ input, crlfDelay: Infinity })) {
      const trimmed = line.trim();
      if ((++lineNumber === 1 && WORD2VEC_HEADER.test(trimmed)) || trimmed === '') continue;
      const fields = trimmed.split(' ');
      width ??= fields.length - 1;
      const values = Float32Array.from(fields.slice(-width), Number);
      if (width === 0 || fields.length <= width || !values.every(Number.isFinite))
        throw refuse(`line ${lineNumber} is malformed`);
      const word = fields.slice(0, -width).join(' ').toLowerCase();
      if (countTerms(word).has(word) && !rows.has(word)) rows.set(word, toFloat16(values));
      if (rows.size === MAX_WORDS) break;
    }
  } catch (error) {
    throw error instanceof KpgraphError ? error : refuse((error as NodeJS.ErrnoException).code ?? String(error));
  } finally {
    input.destroy();
  }
  if (!width || rows.size === 0) throw refuse('it holds no words');
  const vectors = new Uint16Array(rows.size * width);
  [...rows.values()].forEach((row, index) => vectors.set(row, index * row.length));
  return { words: [...rows.keys()], vectors };
}
