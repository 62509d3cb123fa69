import { KpgraphError } from '../../domain/errors.js';
import { writeCsv } from '../../formats/write-csv.js';
import { summaryRows } from '../analysis/summary-rows.js';
import type { DatasetNode } from '../graph/dataset-node.js';
import type { Reading } from '../graph/reading.js';
import { findModel } from '../prediction/matcher.js';
import { sideScores, type SideScores } from '../prediction/side-scores.js';
import { argumentsInOrder } from './argkp-files.js';
import type { ExportFile, ExportOptions } from './export-file.js';

async function scoreAll(
  reading: Reading,
  { sides }: DatasetNode,
  { models = [] }: ExportOptions,
): Promise<SideScores[]> {
  if (models.length > 1) throw new KpgraphError('BAD_USER_INPUT', 'This format holds one model. Give --model once.');
  const model = await findModel(reading, models[0]);
  return Promise.all(sides.map((side) => sideScores(reading, side, model)));
}

/** The shared task's format: `{"arg_id": {"key_point_id": score}}`. */
export async function predictionsFile(
  reading: Reading,
  dataset: DatasetNode,
  options: ExportOptions,
): Promise<ExportFile[]> {
  const scores = await scoreAll(reading, dataset, options);
  const everyArgument = await argumentsInOrder(reading, dataset.sides);
  function* chunks(): Generator<string> {
    yield '{';
    for (const [index, { key, side, position }] of everyArgument.entries()) {
      const own = scores[side.position].scores.subarray(position * side.keyPoints.length);
      const entries = side.keyPoints
        .map((keyPoint) => [keyPoint.key, own[keyPoint.position]] as const)
        .filter(([, score]) => !Number.isNaN(score));
      yield `${index > 0 ? ',' : ''}\n${JSON.stringify(key)}: ${JSON.stringify(Object.fromEntries(entries))}`;
    }
    yield '\n}\n';
  }
  return [{ name: 'predictions.json', chunks: chunks() }];
}

/** By a model's matches if one is named, otherwise by the labels. */
export async function summaryFile(
  reading: Reading,
  dataset: DatasetNode,
  options: ExportOptions,
): Promise<ExportFile[]> {
  const model = options.models?.[0];
  if (model) await scoreAll(reading, dataset, options);
  const rows = await summaryRows(reading, dataset, { protocol: options.protocol, matcher: model ? { model } : null });
  const header = [
    'topic',
    'stance',
    'split',
    'key_point_id',
    'key_point',
    'count',
    'share',
    'base',
    'model',
    'status',
    'revision',
  ];
  const cells = rows.map((row) => [
    row.topic,
    row.stance,
    row.split,
    row.keyPointKey,
    row.keyPoint,
    row.count,
    row.share,
    row.base,
    row.model,
    row.status,
    dataset.revision,
  ]);
  return [{ name: 'summary.csv', chunks: writeCsv(header, cells) }];
}
