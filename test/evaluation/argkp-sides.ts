import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { PAIR, type PairLabels } from '../../src/domain/labels.js';
import type { SideTexts } from '../../src/domain/matching.js';
import { shared } from '../support/shared-data.js';

export interface ArgkpSide extends SideTexts {
  /** [argument id, key point id], laid out like the labels. */
  pairIds: [string, string][];
  labels: PairLabels;
  labeled: Uint8Array;
}

type Row = Record<string, string>;

export function readArgkpSides(split: 'dev' | 'train'): ArgkpSide[] {
  const [allArguments, allKeyPoints, labelRows] = ['arguments', 'key_points', 'labels'].map((name) => {
    const text = readFileSync(shared(`data/argkp/${name}_${split}.csv`), 'utf8');
    return Papa.parse<Row>(text, { header: true, skipEmptyLines: true }).data;
  });
  const labels = new Map(
    labelRows.map((row) => [`${row.arg_id} ${row.key_point_id}`, row.label === '1' ? PAIR.match : PAIR.noMatch]),
  );
  const sideOf = (row: Row) => `${row.topic} ${row.stance}`;
  return [...new Set(allArguments.map(sideOf))].map((side) => {
    const args = allArguments.filter((row) => sideOf(row) === side);
    const keyPoints = allKeyPoints.filter((row) => sideOf(row) === side);
    const pairIds = args.flatMap((a) => keyPoints.map((k): [string, string] => [a.arg_id, k.key_point_id]));
    const pairs = Uint8Array.from(pairIds, (ids) => labels.get(ids.join(' ')) ?? PAIR.undecided);
    return {
      topic: args[0].topic,
      arguments: args.map((row) => row.argument),
      keyPoints: keyPoints.map((row) => row.key_point),
      pairIds,
      labels: { argumentCount: args.length, keyPointCount: keyPoints.length, pairs },
      labeled: new Uint8Array(args.length).fill(1),
    };
  });
}
