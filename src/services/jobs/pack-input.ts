import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGzip, gunzipSync } from 'node:zlib';
import { inBatches } from '../../store/in-batches.js';

const PIECE_CHARACTERS = 2 ** 18;

/** A job's input as compressed JSON. It may hold whole files, so other requests get their turns in between. */
export function packInput(input: object): Promise<Buffer> {
  function* pieces(): Generator<string> {
    for (const batch of inBatches(jsonParts(input), PIECE_CHARACTERS, ({ length }) => length)) yield batch.join('');
  }
  return pipeline(pieces, createGzip({ level: 1 }), buffer);
}

export function unpackInput(packed: Buffer): unknown {
  return JSON.parse(gunzipSync(packed).toString());
}

/** Of plain data. The halves of a surrogate pair that is cut through are each escaped, and so join up again. */
function* jsonParts(value: unknown): Generator<string> {
  if (typeof value === 'string') {
    yield '"';
    for (let at = 0; at < value.length; at += PIECE_CHARACTERS)
      yield JSON.stringify(value.slice(at, at + PIECE_CHARACTERS)).slice(1, -1);
    yield '"';
  } else if (typeof value === 'object' && value !== null) {
    const isList = Array.isArray(value);
    const entries = Object.entries(value).filter(([, item]) => isList || item !== undefined);
    yield isList ? '[' : '{';
    for (const [index, [name, item]] of entries.entries()) {
      yield `${index > 0 ? ',' : ''}${isList ? '' : `${JSON.stringify(name)}:`}`;
      yield* jsonParts(item);
    }
    yield isList ? ']' : '}';
  } else yield JSON.stringify(value ?? null);
}
