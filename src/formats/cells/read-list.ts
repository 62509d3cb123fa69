import { isObject, jsonIn } from '../tables/json-records.js';

const PYTHON_STRING = /'([^'\\]*)'|"([^"\\]*)"/g;

/** The entries of a cell that holds a list, as JSON, Python or Label Studio's CSV write one. */
export function listIn(cell: string): string[] | undefined {
  if (cell[0] !== '[' && cell[0] !== '{') return undefined;
  const json = jsonIn(cell);
  const list = isObject(json) ? json.choices : json;
  if (Array.isArray(list)) {
    const isFlat = list.every((entry) => typeof entry !== 'object');
    return isFlat ? list.map((entry) => String(entry).trim()).filter((entry) => entry !== '') : undefined;
  }
  if (!/^\[\s*['"]/.test(cell) || !/^\[[\s,]*\]$/.test(cell.replace(PYTHON_STRING, ''))) return undefined;
  return [...cell.matchAll(PYTHON_STRING)].map((match) => (match[1] ?? match[2]).trim());
}

/** A single choice, which some platforms write as a list of one. */
export function loneValue(cell: string): string {
  const list = listIn(cell);
  return list && list.length <= 1 ? (list[0] ?? '') : cell;
}

/** Whether the cell holds JSON that is more than a plain value. */
export function isStructured(cell: string): boolean {
  return /^[[{]/.test(cell) && jsonIn(cell) !== undefined;
}
