import { KpgraphError } from '../domain/errors.js';
import type { ReportProgress } from '../domain/progress.js';
import type { Records } from '../domain/records.js';
import { runInSlices } from '../domain/steps.js';
import { checkMappingsApplied, checkMappingsExist } from './check-mappings.js';
import { columnsOf, meantBy } from './columns.js';
import { detectCorpus } from './corpora/detect-corpus.js';
import type { InputFile, Known, ReadOptions } from './inputs.js';
import { openFile } from './open-file.js';
import { Reading } from './reading.js';
import { recordTable } from './tables/object-table.js';
import type { Table } from './tables/table.js';

export type { InputFile, Known, ReadOptions } from './inputs.js';

/** Everything that the files of one import hold. Any fault of theirs is a KpgraphError that says where and why. */
export async function readFiles(
  files: readonly InputFile[],
  options: ReadOptions,
  _known: Known,
  onProgress?: ReportProgress,
): Promise<Records> {
  const reading = new Reading(options, onProgress);
  const tables: Table[] = [];
  for (const file of files) {
    const opened = await openFile(file, options, reading.records.notes);
    if ('skippedBecause' in opened) reading.records.notes.push(`Skipped ${file.name}: ${opened.skippedBecause}.`);
    else
      tables.push(
        'table' in opened
          ? opened.table
          : await runInSlices(recordTable(opened.json, (record) => [Object.entries(record)])),
      );
  }
  if (tables.length === 0) throw new KpgraphError('BAD_FILE', 'There is no data file to import.');
  checkMappingsExist(tables, (column) => tables.some((table) => meantBy(columnsOf(table), column).length > 0), reading);
  reading.errors.throwIfAny();
  for (const table of tables) {
    const { format, read } = detectCorpus(table, reading);
    reading.records.files.push({ name: table.name, format, rows: await runInSlices(read) });
  }
  checkMappingsApplied(reading);
  reading.errors.throwIfAny();
  return reading.records;
}
