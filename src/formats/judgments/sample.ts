import { cellOf, type Column } from '../columns.js';
import { firstRows, isBlank, type Row, type Table } from '../tables/table.js';

const SAMPLE_ROWS = 2000;

/** The first rows of a table of judgments, by which its columns are told apart. */
export class Sample {
  readonly rows: readonly Row[];
  private items: Row[][];
  private readonly distinct = new Map<number, string[]>();

  constructor(table: Table) {
    this.rows = firstRows(table.rows(), SAMPLE_ROWS);
    this.items = this.rows.map((row) => [row]);
  }

  /** From now on, rows that agree in these columns are of one item. */
  groupBy(columns: readonly (Column | undefined)[]): void {
    const items = new Map<string, Row[]>();
    for (const row of this.rows) {
      const identity = columns.map((column) => cellOf(row, column)).join('\0');
      if (items.get(identity)?.push(row) === undefined) items.set(identity, [row]);
    }
    this.items = [...items.values()];
  }

  firstOfEachItem(): Row[] {
    return this.items.map(([first]) => first);
  }

  /** An input is the same in all judgments of an item, and an answer seldom is. */
  varies({ index }: Column): boolean {
    return this.items.some((rows) => rows.some(({ cells }) => cells[index] !== rows[0].cells[index]));
  }

  /** The distinct ones that are not blank. */
  values(column: Column): readonly string[] {
    let values = this.distinct.get(column.index);
    if (!values) {
      values = [...new Set(this.rows.map((row) => cellOf(row, column)))].filter((cell) => !isBlank(cell));
      this.distinct.set(column.index, values);
    }
    return values;
  }
}
