export type Cell = string | number | null;

/** Aligned columns, with ratios to three decimals. Control characters in users' text cannot reach the terminal. */
export function formatTable(header: readonly string[], rows: readonly (readonly Cell[])[]): string {
  const lines = [header, ...rows].map((cells) => cells.map(formatCell));
  const widths = header.map((_, column) => Math.max(...lines.map((cells) => cells[column].length)));
  return `${lines
    .map((cells) =>
      cells
        .map((cell, column) => cell.padEnd(widths[column]))
        .join('  ')
        .trimEnd(),
    )
    .join('\n')}\n`;
}

export function formatCell(cell: Cell): string {
  if (typeof cell === 'number') return cell.toFixed(3);
  return cell === null ? '-' : cell.replace(/[\s\p{Cc}]+/gu, ' ');
}
