import { isObject } from './json-records.js';
import type { Table } from './table.js';

/** The shared task's format: scores by argument id, and then by key point id. */
type Predictions = Record<string, Record<string, number | string | null>>;

/** Scores in quotes are taken only where predictions are expected, since other JSON has that shape too. */
export function isPredictions(value: unknown, areExpected: boolean): value is Predictions {
  const isScores = (scores: unknown): boolean =>
    isObject(scores) &&
    Object.values(scores).every(
      (score) => score === null || typeof score === 'number' || (areExpected && typeof score === 'string'),
    );
  return isObject(value) && Object.keys(value).length > 0 && Object.values(value).every(isScores);
}

/** One row a pair, at the position of its argument. */
export function predictionsTable(name: string, predictions: Predictions): Table {
  const entries = Object.entries(predictions);
  return {
    name,
    unit: 'record',
    headers: ['arg_id', 'key_point_id', 'score'],
    length: entries.length,
    *rows() {
      for (const [index, [argument, scores]] of entries.entries()) {
        for (const [keyPoint, score] of Object.entries(scores)) {
          yield { position: index + 1, cells: [argument, keyPoint, String(score ?? '')] };
        }
      }
    },
  };
}
