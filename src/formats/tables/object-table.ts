import type { Steps } from '../../domain/steps.js';
import { isObject, type JsonObject, type JsonRecords } from './json-records.js';
import { isBlank, type Origin, type Row, rowError, type Table } from './table.js';

export interface ObjectRow {
  position: number;
  /** By header. A list or an object becomes a cell of JSON. */
  values: Iterable<readonly [string, unknown]>;
}

/** A table whose headers are the names that any of the rows has. */
export function* objectTable(origin: Origin & { length: number }, objects: () => Iterable<ObjectRow>): Steps<Table> {
  const indexes = new Map<string, number>();
  for (const { values } of objects()) {
    for (const [header] of values) if (!indexes.has(header)) indexes.set(header, indexes.size);
    yield;
  }

  const rows = function* (): Generator<Row> {
    for (const { position, values } of objects()) {
      const cells = new Array<string>(indexes.size).fill('');
      for (const [header, value] of values) {
        cells[indexes.get(header) as number] = cellText(value, (cause) => rowError(origin, position, cause, header));
      }
      if (!cells.every(isBlank)) yield { position, cells };
    }
  };
  return { name: origin.name, unit: origin.unit, length: origin.length, headers: [...indexes.keys()], rows };
}

/** A table with the rows that `toRows` makes of each record. */
export function recordTable(json: JsonRecords, toRows: (record: JsonObject) => ObjectRow['values'][]): Steps<Table> {
  return objectTable(json, function* () {
    for (const { position, value } of json.values()) {
      if (!isObject(value)) throw rowError(json, position, 'expected an object, such as {"text": "…"}.');
      for (const values of toRows(value)) yield { position, values };
    }
  });
}

/** The entries of an object, with a prefix on each name. */
export function prefixed(prefix: string, object: unknown): [string, unknown][] {
  return isObject(object) ? Object.entries(object).map(([name, value]) => [prefix + name, value]) : [];
}

function cellText(value: unknown, fault: (cause: string) => Error): string {
  if (value === null || value === undefined) return '';
  if (typeof value === 'string') return value.trim();
  if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    throw fault('the number has too many digits to be read exactly. Put it in double quotes.');
  }
  try {
    return JSON.stringify(value);
  } catch {
    throw fault('the value is nested too deeply. Remove it.');
  }
}
