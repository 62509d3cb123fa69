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

  /** Takes the complete rows off the start of `text`. */
  const takeRows = function* (isEnd: boolean): Generator<CsvRow> {
    // Rows are made one at a time: V8 sees a batch of them survive, and then allocates a million as long-lived.
    const cellLists: string[][] = [];
    const lineCounts: number[] = [];
    const misquoted: boolean[] = [];
    let start = 0;
    const step = ({ data, errors, meta }: Papa.ParseStepResult<string[][]>): void => {
      const line = text.slice(start, meta.cursor);
      cellLists.push(data[0].map((cell) => cellText(cell, line)));
      lineCounts.push(countIn(line, dialect.newline));
      misquoted.push(errors.length > 0);
      start = meta.cursor;
    };
    new Papa.Parser({ ...dialect, step, fastMode: false }).parse(isEnd ? text + dialect.newline : text, 0, !isEnd);
    text = text.slice(start);
    for (const [index, cells] of cellLists.entries()) {
      yield { position, cells, misquoted: misquoted[index] };
      position += lineCounts[index];
    }
  };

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
