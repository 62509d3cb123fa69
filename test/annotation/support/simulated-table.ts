import { readFileSync, readdirSync } from 'node:fs';
import Papa from 'papaparse';
import type { Row, SideTable, Table } from './table.js';

type CsvRow = Record<string, string>;

const readCsv = (path: string) =>
  Papa.parse<CsvRow>(readFileSync(path, 'utf8'), { header: true, skipEmptyLines: true }).data;

const readSplits = (folder: string, name: string) =>
  readdirSync(folder)
    .filter((file) => file.startsWith(`${name}_`))
    .sort()
    .flatMap((file) => readCsv(`${folder}/${file}`));

/** Simulated judgments in a Figure Eight report, over the ArgKP files of a folder. `topics` has one entry per side. */
export function readSimulatedTable(folder: string, report: string): Table & { topics: string[] } {
  const sides = new Map<string, SideTable & { topic: string }>();
  const sideOf = ({ topic, stance }: CsvRow) => {
    if (!sides.has(stance + topic)) sides.set(stance + topic, { topic, keyPointCount: 0, arguments: [] });
    return sides.get(stance + topic)!;
  };
  const keyPoints = new Map(
    readSplits(folder, 'key_points').map((row) => [row.key_point_id, sideOf(row).keyPointCount++]),
  );
  const judged = new Map<string, { rows: Row[]; stance: string }>();
  for (const row of readSplits(folder, 'arguments')) {
    const rows: Row[] = [];
    sideOf(row).arguments.push(rows);
    judged.set(row.arg_id, { rows, stance: row.stance === '1' ? 'pro' : 'con' });
  }

  const annotators = new Map<string, number>();
  for (const row of readCsv(report)) {
    if (!annotators.has(row._worker_id)) annotators.set(row._worker_id, annotators.size);
    const { rows, stance } = judged.get(row.arg_id)!;
    const answers = row.key_points.split('\n');
    rows.push({
      annotator: annotators.get(row._worker_id)!,
      ticks: answers.flatMap((answer) => keyPoints.get(answer) ?? []),
      none: answers.includes('None'),
      stance: row.stance === '' ? undefined : row.stance === stance ? 'right' : 'wrong',
      mark: row._tainted === 'true' ? 'REJECTED' : row._golden === 'true' ? 'TEST_QUESTION' : undefined,
    });
  }
  return {
    sides: [...sides.values()],
    annotators: [...annotators.keys()].map((key) => ({ key, blocked: false })),
    topics: [...sides.values()].map((side) => side.topic),
  };
}
