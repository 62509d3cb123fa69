import type { Sql } from '../database.js';
import { inBatches } from '../in-batches.js';

export interface ModelVersion {
  name: string;
  fingerprint: string;
}

/** A side as it was scored. */
export interface ScoredSide {
  sideId: number;
  textsFingerprint: string;
  pairCount: number;
}

const PAIRS_PER_ROW = 65_536;
const PAIRS_PER_STATEMENT = 8 * PAIRS_PER_ROW;
const BYTES_PER_SCORE = Float64Array.BYTES_PER_ELEMENT;

interface Run {
  side: ScoredSide;
  index: number;
  firstPair: number;
  length: number;
}

function* runsOf(sides: readonly ScoredSide[]): Generator<Run> {
  for (const [index, side] of sides.entries()) {
    for (let firstPair = 0; firstPair < side.pairCount; firstPair += PAIRS_PER_ROW) {
      yield { side, index, firstPair, length: Math.min(PAIRS_PER_ROW, side.pairCount - firstPair) };
    }
  }
}

function runColumns(runs: readonly Run[]): unknown[] {
  return [
    runs.map(({ side }) => side.sideId),
    runs.map(({ firstPair }) => firstPair),
    runs.map(({ side }) => side.textsFingerprint),
  ];
}

/** Each side's scores, or null unless every one of them was stored for these very texts and this very model. */
export async function readScores(
  sql: Sql,
  model: ModelVersion,
  sides: readonly ScoredSide[],
): Promise<(Float64Array | null)[]> {
  const scores: (Float64Array | undefined)[] = [];
  const missingPairs = sides.map((side) => side.pairCount);
  for (const runs of inBatches(runsOf(sides), PAIRS_PER_STATEMENT, (run) => run.length)) {
    const rows = await sql.query<{ position: number; scores: Buffer }[]>(
      `SELECT position::integer, scores
       FROM unnest($2::integer[], $3::integer[], $4::text[])
         WITH ORDINALITY wanted (side_id, first_pair, texts_fingerprint, position)
       JOIN score USING (side_id, first_pair, texts_fingerprint)
       WHERE model_id = (SELECT id FROM model WHERE fingerprint = $1)`,
      [model.fingerprint, ...runColumns(runs)],
    );
    for (const row of rows) {
      const { side, index, firstPair, length } = runs[row.position - 1];
      scores[index] ??= new Float64Array(side.pairCount);
      new Uint8Array(scores[index].buffer).set(row.scores, firstPair * BYTES_PER_SCORE);
      missingPairs[index] -= length;
    }
  }
  return missingPairs.map((missing, index) => (missing > 0 ? null : (scores[index] ?? new Float64Array(0))));
}

/** Replaces the model's earlier scores of these sides. A side that has been deleted meanwhile is passed over. */
export async function writeScores(
  sql: Sql,
  model: ModelVersion,
  sides: readonly ScoredSide[],
  scores: readonly Float64Array[],
): Promise<void> {
  await sql.query('INSERT INTO model (name, fingerprint) VALUES ($1, $2) ON CONFLICT DO NOTHING', [
    model.name,
    model.fingerprint,
  ]);
  for (const runs of inBatches(runsOf(sides), PAIRS_PER_STATEMENT, (run) => run.length)) {
    const bytes = runs.map(({ index, firstPair, length }) => {
      const run = scores[index].subarray(firstPair, firstPair + length);
      return Buffer.from(run.buffer, run.byteOffset, run.byteLength);
    });
    await sql.query(
      `INSERT INTO score (model_id, side_id, first_pair, texts_fingerprint, scores)
       SELECT (SELECT id FROM model WHERE fingerprint = $1), run.*
       FROM unnest($2::integer[], $3::integer[], $4::text[], $5::bytea[]) run (side_id, first_pair)
       JOIN side ON side.id = run.side_id
       ORDER BY side_id, first_pair FOR KEY SHARE OF side
       ON CONFLICT (side_id, model_id, first_pair)
       DO UPDATE SET texts_fingerprint = excluded.texts_fingerprint, scores = excluded.scores`,
      [model.fingerprint, ...runColumns(runs), bytes],
    );
  }
}
