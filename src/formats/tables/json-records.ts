import { countIn, type TextFile } from './decode-text.js';
import { fileError, type Origin, rowError } from './table.js';

export type JsonObject = Record<string, unknown>;

/** The values of a JSON array, or of JSON Lines. */
export interface JsonRecords extends Origin {
  values(): Iterable<{ position: number; value: unknown }>;
  length: number;
}

const NUL_ESCAPE = /(?<!\\)(\\\\)*\\u0000/;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The objects in a list, where anything else counts as an empty list. */
export function objectsIn(list: unknown): JsonObject[] {
  return Array.isArray(list) ? list.filter(isObject) : [];
}

/** The value that a cell holds as JSON, or undefined if it holds none that could be stored. */
export function jsonIn(cell: string): unknown {
  try {
    return NUL_ESCAPE.test(cell) ? undefined : JSON.parse(cell);
  } catch {
    return undefined;
  }
}

export function jsonRecords(file: TextFile): JsonRecords {
  const { name } = file;
  const [first] = filledLines(file);
  if (!first) throw fileError(name, 'it is empty.');

  if (!first.text.trimStart().startsWith('[') && (/\.(jsonl|ndjson)$/i.test(name) || jsonIn(first.text))) {
    const values = function* (): ReturnType<JsonRecords['values']> {
      for (const { position, text } of filledLines(file)) yield { position, value: parse(name, text, position) };
    };
    return { name, unit: 'line', values, length: file.lines };
  }

  const document = parse(name, [...file.chunks()].join(''), 1);
  const list = (Array.isArray(document) ? document : [document]) as unknown[];
  const values = list.map((value, index) => ({ position: index + 1, value }));
  return { name, unit: 'record', values: () => values, length: values.length };
}

function* filledLines(file: TextFile): Generator<{ position: number; text: string }> {
  let position = 0;
  let rest = '';
  for (const chunk of file.chunks()) {
    const lines = chunk.split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? '';
    for (const text of lines) {
      position++;
      if (text.trim() !== '') yield { position, text };
    }
  }
  if (rest.trim() !== '') yield { position: position + 1, text: rest };
}

function parse(name: string, text: string, firstLine: number): unknown {
  const errorAtOffset = (offset: number, cause: string): Error =>
    rowError({ name, unit: 'line' }, firstLine + countIn(text.slice(0, offset), '\n'), cause);

  if (text.includes('\\u0000') && NUL_ESCAPE.test(text)) {
    throw errorAtOffset(text.search(NUL_ESCAPE), 'it holds a NUL character, written \\u0000. Remove it.');
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    const reason = (error as Error).message.replace(/\s+/g, ' ');
    const cause = `it is not valid JSON (${reason}). Correct it, or export the file again.`;
    const offset = /position (\d+)/.exec(reason)?.[1];
    if (offset === undefined && text.includes('\n')) throw fileError(name, cause);
    throw errorAtOffset(Number(offset ?? 0), cause);
  }
}
