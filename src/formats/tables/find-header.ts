import { isBlank, type Row } from './table.js';

/** How many rows, from the top of a file, `findHeader` needs. */
export const TOP_ROWS = 100;
const MOST_TITLE_ROWS = 30;

export type IsKnownHeader = (cell: string) => boolean;

export interface Header {
  row: Row;
  /** How many of its cells are filled, and how many of those are known names. */
  width: number;
  known: number;
  /** The share of the rows below that have as many cells. */
  fit: number;
}

/**
 * The header among the top rows of a file, which may start with a title. A title is narrower than the header, or
 * ends with a blank row or a # comment. Of the rows that could so be the header, it is the one with the most known names.
 */
export function findHeader(top: readonly Row[], isKnown: IsKnownHeader): Header | undefined {
  const filled = top.filter((row) => !row.cells.every(isBlank));
  const candidates: Header[] = [];
  let widest = 0;
  for (const [index, row] of filled.slice(0, MOST_TITLE_ROWS).entries()) {
    const names = row.cells.filter((cell) => !isBlank(cell));
    const known = names.filter(isKnown).length;
    const above = top[top.indexOf(row) - 1] as Row | undefined;
    const followsTitle = above !== filled[index - 1] || above?.cells[0].startsWith('#');
    if (names.length > widest || known > 1 || (names.length === widest && followsTitle && known > 0)) {
      const below = filled.slice(index + 1);
      const fitting = below.filter(({ cells }) => cells.length === row.cells.length);
      candidates.push({ row, width: names.length, known, fit: below.length ? fitting.length / below.length : 0 });
    }
    widest = Math.max(widest, names.length);
  }

  const mostKnown = Math.max(...candidates.map(({ known }) => known));
  const best = candidates.filter(({ known }) => known === mostKnown);
  const spansTable = ({ row, width, fit }: Header): boolean =>
    fit > 0.9 && (width * 2 > widest || (width > 1 && width === row.cells.length));
  return (mostKnown > 0 && best[0].fit > 0.9 ? undefined : best.find(spansTable)) ?? best.at(0);
}
