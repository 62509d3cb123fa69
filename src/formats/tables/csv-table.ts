import Papa from 'papaparse';
import { csvRows, type Dialect } from './csv-rows.js';
import type { TextFile } from './decode-text.js';
import { findHeader, type Header, type IsKnownHeader, TOP_ROWS } from './find-header.js';
import { tableBelow } from './table-below.js';
import { fileError, firstRows, type Row, rowError, type Table } from './table.js';

const DELIMITERS = [',', '\t', ';', '|'];

export function csvTable(file: TextFile, isKnown: IsKnownHeader, notes: string[]): Table {
  const [start = ''] = file.chunks();
  const declared = /^"?sep=(.)"?[\r\n]/i.exec(start);
  const newline = Papa.parse(start, { delimiter: ',', preview: 1 }).meta.linebreak === '\r' ? '\r' : '\n';

  // The delimiter and the header are found together: a title or a lone column misleads a guess from the rows alone.
  const readings = (declared ? [declared[1]] : DELIMITERS).flatMap((delimiter) => {
    const dialect: Dialect = { delimiter, newline };
    const top = firstRows(csvRows({ ...file, chunks: () => topChunks(file) }, dialect), TOP_ROWS);
    const header = findHeader(top.slice(declared ? 1 : 0), isKnown);
    return header ? [{ dialect, header }] : [];
  });
  if (readings.length === 0) throw fileError(file.name, 'it is empty. A table needs a header row.');
  const { dialect, header } = readings.sort((a, b) => compareHeaders(a.header, b.header))[0];

  const origin = { name: file.name, unit: 'line' } as const;
  const rows = function* (): Generator<Row> {
    for (const row of csvRows(file, dialect)) {
      if (row.misquoted) {
        const remedy = 'End the cell with a double quote, and double each one inside it.';
        throw rowError(origin, row.position, `a cell starts with a double quote but does not end with one. ${remedy}`);
      }
      yield row;
    }
  };
  const table = tableBelow({ ...origin, rows, length: file.lines }, header.row, notes);
  return { ...table, semicolons: dialect.delimiter === ';' };
}

/** Bounds the work that a wrong delimiter causes, under which a quoted cell may never end. */
function* topChunks(file: TextFile): Generator<string> {
  let count = 0;
  for (const chunk of file.chunks()) {
    yield chunk;
    if (++count === 32) return;
  }
}

function compareHeaders(a: Header, b: Header): number {
  return b.known - a.known || Number(b.width > 1) - Number(a.width > 1) || b.fit - a.fit || b.width - a.width;
}
