import { counted } from '../domain/counted.js';
import { type Attributes, toAttributes } from '../domain/attribute.js';
import { ArgumentKeys } from '../domain/derived-keys.js';
import { ErrorCollector, KpgraphError } from '../domain/errors.js';
import type { ReportProgress } from '../domain/progress.js';
import { type Field, noRecords, type Records } from '../domain/records.js';
import type { Steps } from '../domain/steps.js';
import { type Column, Fields } from './columns.js';
import type { Mapping, ReadOptions } from './inputs.js';
import { type Row, rowError, type Table } from './tables/table.js';

const ROWS_PER_STEP = 64;
const ROWS_PER_REPORT = 8192;
const FAULTS_PER_FILE = 10;

/** What the files of one import share while they are read. */
export class Reading {
  readonly records: Records = noRecords();
  readonly errors = new ErrorCollector();
  readonly argumentKeys = new ArgumentKeys();
  readonly appliedMappings = new Set<Mapping>();
  /** From `--set`. */
  readonly attributes: Attributes;

  constructor(
    readonly options: ReadOptions,
    private readonly onProgress?: ReportProgress,
  ) {
    this.attributes = toAttributes((options.set ?? []).map(({ name, value }) => [name.trim(), value.trim()]));
  }

  /** A `--map` of another field leaves these columns alone, as it is meant for another kind of file. */
  fields(columns: readonly Column[], wanted: readonly Field[]): Fields {
    const mappings = (this.options.map ?? []).filter(({ field }) => wanted.includes(field));
    return new Fields(columns, mappings, this.appliedMappings);
  }

  /** Runs the work on one file, and records its fault in place of throwing it. */
  async attempt(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof KpgraphError)) throw error;
      this.errors.add(error);
    }
  }

  note(table: Table, text: string): void {
    this.records.notes.push(`${table.name}: ${text}`);
  }

  noteLeftOut(table: Table, rows: number, reason: string): void {
    if (rows > 0) this.note(table, `left out ${counted(rows, 'row')} ${reason}.`);
  }

  /** Visits every row, gathering the faults of each, and returns how many there are. */
  *eachRow(table: Table, visit: (row: Row) => void): Steps<number> {
    const report = (done: number): void =>
      this.onProgress?.({ task: `Reading ${table.name}`, done: Math.min(done, table.length), total: table.length });
    let rows = 0;
    let faults = 0;
    for (const row of table.rows()) {
      try {
        visit(row);
      } catch (error) {
        if (!(error instanceof KpgraphError)) throw error;
        if (faults++ === FAULTS_PER_FILE) {
          throw rowError(table, row.position, `reading stopped at this further fault. Correct those above first.`);
        }
        this.errors.add(error);
      }
      if (++rows % ROWS_PER_REPORT === 0) report(row.position);
      if (rows % ROWS_PER_STEP === 0) yield;
    }
    report(table.length);
    return rows;
  }
}
