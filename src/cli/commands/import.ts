import { counted } from '../../domain/counted.js';
import type { ProtocolOverrides } from '../../domain/protocol.js';
import type { Counts } from '../../services/graph/dataset-node.js';
import { toField } from '../../services/importing/import-contents.js';
import { importFiles, type ImportReport } from '../../services/importing/import-files.js';
import type { ConflictOptions } from '../../services/importing/planning.js';
import { readPaths } from '../local-files.js';
import type { Assignment } from '../option-values.js';
import { withApp } from '../with-app.js';

interface Options extends ConflictOptions {
  dataset: string;
  map?: Assignment[];
  set?: Assignment[];
  topic?: string;
  sheet?: string;
  none?: string;
  model?: string;
  trainedOn?: string[];
  protocol?: ProtocolOverrides;
  dryRun?: boolean;
  json?: boolean;
}

const NOUNS: Record<keyof Counts, string> = {
  topics: 'topic',
  keyPoints: 'key point',
  arguments: 'argument',
  publishedLabels: 'label',
  annotators: 'annotator',
  judgments: 'judgment',
};

export async function run(paths: string[], options: Options): Promise<void> {
  const map = options.map?.map(([field, column]) => ({ field: toField(field), column }));
  const set = options.set?.map(([name, value]) => ({ name, value }));
  const files = await readPaths(paths);
  const report = await withApp((app) => importFiles(app, { ...options, files, map, set, onProgress: app.onProgress }));
  for (const note of report.notes) process.stderr.write(`Note: ${note}\n`);
  process.stdout.write(`${options.json ? JSON.stringify(report, null, 2) : describe(report)}\n`);
}

function describe({ dataset, dryRun, files, added, updated, scores, knownRows, skippedRows }: ImportReport): string {
  const changed = list(updated);
  return [
    ...files.map(({ name, format, rows }) => `${name}: ${format}, ${counted(rows, 'row')}`),
    `${dryRun ? 'Would add' : 'Added'} to ${dataset}: ${list(added) || 'nothing'}.`,
    ...(changed ? [`${dryRun ? 'Would update' : 'Updated'}: ${changed}.`] : []),
    ...(scores > 0 ? [`${dryRun ? 'Would store' : 'Stored'}: ${counted(scores, 'score')}.`] : []),
    ...(knownRows > 0 ? [`Known already: ${counted(knownRows, 'row')}.`] : []),
    ...(skippedRows > 0 ? [`Skipped: ${counted(skippedRows, 'row')}.`] : []),
  ].join('\n');
}

function list(counts: Counts): string {
  const kinds = (Object.keys(NOUNS) as (keyof Counts)[]).filter((kind) => counts[kind] > 0);
  return kinds.map((kind) => counted(counts[kind], NOUNS[kind])).join(', ');
}
