import { KpgraphError, quote } from '../../domain/errors.js';
import { LIMITS } from '../../domain/limits.js';
import { runInSlices, type Steps } from '../../domain/steps.js';
import { foldText } from '../../domain/text.js';
import { findHeader, type IsKnownHeader, TOP_ROWS } from './find-header.js';
import { unescapeFormula } from './formula-escape.js';
import { type Grid, tableBelow } from './table-below.js';
import { fileError, firstRows, type Row, rowError, type Table } from './table.js';

interface Sheet {
  sheet: string;
  data: unknown[][];
}

/** Small, as deflate expands a thousandfold at most. */
const SLICE_BYTES = 4096;

/** The sheet that is asked for, or else the only one that holds a table. */
export async function workbookTable(
  name: string,
  bytes: Buffer,
  wanted: string | undefined,
  isKnown: IsKnownHeader,
  notes: string[],
): Promise<Table> {
  const sheets = await readSheets(name, bytes);
  const list = sheets.map(({ sheet }) => quote(sheet)).join(', ');
  const named = sheets.filter(({ sheet }) => wanted === undefined || foldText(sheet) === foldText(wanted));
  if (wanted !== undefined && named.length === 0) {
    throw fileError(name, `it has no sheet ${quote(wanted)}. Give --sheet one of ${list}.`);
  }

  const filled = named.flatMap(({ sheet, data }) => {
    const grid = gridOf(name, data);
    const header = findHeader(firstRows(grid.rows(), TOP_ROWS), isKnown);
    return header ? [{ sheet, grid, header }] : [];
  });
  if (filled.length === 0) throw fileError(name, 'the sheet is empty. A table needs a header row.');
  const tables = filled.length === 1 ? filled : filled.filter(({ header }) => header.known > 0);
  if (tables.length !== 1) throw fileError(name, `it has several sheets. Give --sheet one of ${list}.`);

  const [{ sheet, grid, header }] = tables;
  if (filled.length > 1) notes.push(`${name}: of its sheets, ${list}, only ${quote(sheet)} was read. See --sheet.`);
  return tableBelow(grid, header.row, notes);
}

async function readSheets(name: string, bytes: Buffer): Promise<Sheet[]> {
  const [zip, { default: readWorkbook }] = await Promise.all([import('fflate'), import('read-excel-file/node')]);
  try {
    await runInSlices(checkUnpackedSize(name, bytes, zip));
    return await readWorkbook(bytes);
  } catch (error) {
    if (error instanceof KpgraphError) throw error;
    throw fileError(name, 'it is a damaged workbook, or another kind of zip file. Unpack it, or save it as xlsx.');
  }
}

/** Counts what really unpacks, since the sizes that an archive declares may be false. */
function* checkUnpackedSize(name: string, bytes: Buffer, zip: typeof import('fflate')): Steps<void> {
  let size = 0;
  const archive = new zip.Unzip((entry) => {
    entry.ondata = (error, data) => {
      if (error) throw error;
      size += data.length;
    };
    entry.start();
  });
  archive.register(zip.UnzipInflate);
  for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
    archive.push(bytes.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= bytes.length);
    if (size > LIMITS.workbookBytes) {
      const cause = `it unpacks to more than ${LIMITS.workbookBytes / 2 ** 20} MiB. Save the sheet as CSV.`;
      throw new KpgraphError('LIMIT_EXCEEDED', `${name}: ${cause}`, [name]);
    }
    yield;
  }
}

function gridOf(name: string, data: unknown[][]): Grid {
  const origin = { name, unit: 'row' } as const;
  const rows = function* (): Generator<Row> {
    for (const [index, values] of data.entries()) {
      const cells = values.map(cellText);
      if (cells.some((cell) => cell.includes('\0'))) {
        throw rowError(origin, index + 1, 'it holds a NUL character. Remove it.');
      }
      yield { position: index + 1, cells };
    }
  };
  return { ...origin, rows, length: data.length };
}

function cellText(value: unknown): string {
  if (typeof value === 'string') return unescapeFormula(value);
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (!(value instanceof Date) || Number.isNaN(value.getTime())) return '';
  return value.toISOString().replace(/(T00:00:00)?\.000Z$|Z$/, '');
}
