import { isAscii, isUtf8 } from 'node:buffer';
import chardet from 'chardet';
import iconv from 'iconv-lite';
import type { Steps } from '../../domain/steps.js';
import { fileError, rowError } from './table.js';

export interface TextFile {
  name: string;
  /** Decodes anew on each call, so that a large file is never held as one string. */
  chunks(): Iterable<string>;
  lines: number;
}

const CHUNK_BYTES = 16 * 1024;
const SAMPLE_BLOCK_BYTES = 512;
const SAMPLE_BLOCKS = 32;
const SAVE_AS_UTF8 = 'Save the file as CSV UTF-8 or xlsx.';

/** Files said to be in these are from Windows in practice, which only adds characters. */
const WINDOWS_SUPERSETS: Record<string, string> = { 'ISO-8859-1': 'windows-1252', 'ISO-8859-9': 'windows-1254' };

export function* decodeText(name: string, bytes: Buffer, notes: string[]): Steps<TextFile> {
  const isValidUtf8 = isUtf8(bytes);
  const detected = isValidUtf8 ? 'UTF-8' : (chardet.detect(yield* sampleOf(bytes)) ?? 'unknown');
  const encoding = WINDOWS_SUPERSETS[detected] ?? detected;
  if (!iconv.encodingExists(encoding)) throw fileError(name, `its text encoding cannot be told. ${SAVE_AS_UTF8}`);

  const chunks = function* (): Generator<string> {
    const decoder = iconv.getDecoder(encoding);
    for (let at = 0; at < bytes.length; at += CHUNK_BYTES) yield decoder.write(bytes.subarray(at, at + CHUNK_BYTES));
    yield decoder.end() ?? '';
  };

  const unreadable = isValidUtf8 ? /\0/ : /[\0\uFFFD]/;
  let lines = 1;
  for (const chunk of chunks()) {
    const at = chunk.search(unreadable);
    if (at >= 0) {
      const what = chunk[at] === '\0' ? 'a NUL character, so it is not plain text' : `bytes that are not ${encoding}`;
      const line = lines + countIn(chunk.slice(0, at), '\n');
      throw rowError({ name, unit: 'line' }, line, `it holds ${what}. ${SAVE_AS_UTF8}`);
    }
    lines += countIn(chunk, '\n');
    yield;
  }
  if (!encoding.startsWith('UTF')) {
    notes.push(`${name} is not UTF-8, and was read as ${encoding}. If its letters look wrong, save it as UTF-8.`);
  }
  return { name, chunks, lines };
}

/** The parts that tell encodings apart, as detection over a whole file takes seconds. */
function* sampleOf(bytes: Buffer): Steps<Buffer> {
  const blocks: Buffer[] = [];
  for (let at = 0; at < bytes.length && blocks.length < SAMPLE_BLOCKS; at += SAMPLE_BLOCK_BYTES) {
    const block = bytes.subarray(at, at + SAMPLE_BLOCK_BYTES);
    if (!isAscii(block)) blocks.push(block);
    if (at % CHUNK_BYTES === 0) yield;
  }
  return Buffer.concat(blocks);
}

export function countIn(text: string, character: string): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count++;
  return count;
}
