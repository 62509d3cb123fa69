import type { Reading } from '../graph/reading.js';
import { findModel } from './matcher.js';
import { sideScores, storedScores } from './side-scores.js';

export interface ScoringReport {
  model: string;
  sides: number;
  /** Sides whose scores were not stored before. */
  newSides: number;
  pairs: number;
}

export async function scoreDataset(reading: Reading, datasetName: string, modelName?: string): Promise<ScoringReport> {
  const { sides } = await reading.existingDataset(datasetName);
  const model = await findModel(reading, modelName);
  const stored = await Promise.all(sides.map((side) => storedScores(reading, side, model)));
  const scored = await Promise.all(sides.map((side) => sideScores(reading, side, model)));
  return {
    model: model.name,
    sides: sides.length,
    newSides: stored.filter((scores) => scores === null).length,
    pairs: scored.reduce((sum, { scores }) => sum + scores.length, 0),
  };
}
