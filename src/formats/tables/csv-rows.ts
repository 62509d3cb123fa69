import Papa from 'papaparse';
import { countIn, type TextFile } from './decode-text.js';
import { unescapeFormula } from './formula-escape.js';
import type { Row } from './table.js';

export interface Dialect {
  delimiter: string;
  /** A line feed also serves for CRLF, and for files that mix the two. */
  newline: '\n' | '\r';
}

export interface CsvRow extends Row {
  /** A quoted cell does not end where it should, so it may have swallowed the cells and rows after it. */
  misquoted: boolean;
}

export function* csvRows(file: TextFile, dialect: Dialect): Generator<CsvRow> {
  let position = 1;
  let text = '';
  let start = 0;
  const rows: CsvRow[] = [];
  const step = ({ data: [cells], errors, meta }: Papa.ParseStepResult<string[][]>): void => {
    const line = text.slice(start, meta.cursor);
    for (let index = 0; index < cells.length; index++) cells[index] = cellText(cells[index], line);
    rows.push({ position, cells, misquoted: errors.length > 0 });
    position += countIn(line, dialect.newline);
    start = meta.cursor;
  };
  const parser = new Papa.Parser({ ...dialect, step, fastMode: false });

  /** Takes the complete rows off the start of `text`. */
  function takeRows(isEnd: boolean): CsvRow[] {
    start = 0;
    parser.parse(isEnd ? text + dialect.newline : text, 0, !isEnd);
    text = text.slice(start);
    // V8 takes the parser for long-lived. If it held on to rows, a million more would be allocated as such.
    return rows.splice(0);
  }

  let unfinished = 0;
  for (const chunk of file.chunks()) {
    text += chunk;
    // A row that spans many chunks is tried again only when it has doubled, which keeps the time linear.
    if (text.length < 2 * unfinished) continue;
    yield* takeRows(false);
    unfinished = text.length;
  }
  yield* takeRows(true);
}

/** Spaces around a cell are padding unless they are inside its quotes. */
function cellText(cell: string, line: string): string {
  const trimmed = cell.trim();
  if (trimmed.length === cell.length || line.includes(`"${cell.replaceAll('"', '""')}"`)) return unescapeFormula(cell);
  const quotedAfterPadding = /^"((?:[^"]|"")*)"$/.exec(trimmed);
  return unescapeFormula(quotedAfterPadding ? quotedAfterPadding[1].replaceAll('""', '"') : trimmed);
}
