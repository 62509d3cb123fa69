import type { SideJudgments } from '../../domain/judgments.js';
import type { Steps } from '../../domain/steps.js';
import type { ArgumentRange } from './read-per-side.js';

/** Judgments in the order of their arguments, and within one argument in the order in which they were stored. */
export interface JudgmentTable extends SideJudgments {
  readonly ids: Int32Array;
  readonly argument: Uint32Array;
  /** One more than a position in `STANCES`; 0 where the question was not answered. */
  readonly stanceAnswer: Uint8Array;
}

/** The judgments of some arguments, out of a table whose `argumentStart` begins with the argument at `offset`. */
export interface TablePiece extends ArgumentRange {
  table: JudgmentTable;
  offset: number;
}

export type TableShape = Pick<JudgmentTable, 'argumentCount' | 'keyPointCount' | 'offers'>;

const COLUMNS = ['ids', 'argument', 'annotator', 'flags', 'stanceAnswer', 'offer'] as const;

export function blankTable(shape: TableShape, rowCount: number, tickCount: number): JudgmentTable {
  return {
    argumentCount: shape.argumentCount,
    keyPointCount: shape.keyPointCount,
    argumentStart: new Uint32Array(shape.argumentCount + 1),
    ids: new Int32Array(rowCount),
    argument: new Uint32Array(rowCount),
    annotator: new Uint32Array(rowCount),
    flags: new Uint8Array(rowCount),
    stanceAnswer: new Uint8Array(rowCount),
    offer: new Uint32Array(rowCount),
    offers: shape.offers,
    tickStart: new Uint32Array(rowCount + 1),
    ticks: new Uint16Array(tickCount),
  };
}

/** The pieces are in order, have the shape's offers, and cover every argument that has a judgment. */
export function* joinPieces(shape: TableShape, pieces: readonly TablePiece[]): Steps<JudgmentTable> {
  if (pieces.length === 1 && pieces[0].table.argumentCount === shape.argumentCount) return pieces[0].table;
  const spans = pieces.map(({ table: { argumentStart, tickStart }, offset, from, to }) => {
    const [start, end] = [argumentStart[from - offset], argumentStart[to - offset]];
    return { start, end, firstTick: tickStart[start], endTick: tickStart[end] };
  });
  const joined = blankTable(
    shape,
    spans.reduce((count, { start, end }) => count + end - start, 0),
    spans.reduce((count, { firstTick, endTick }) => count + endTick - firstTick, 0),
  );
  let [row, tick] = [0, 0];
  for (const [index, { table, offset, from, to }] of pieces.entries()) {
    const { start, end, firstTick, endTick } = spans[index];
    for (const column of COLUMNS) joined[column].set(table[column].subarray(start, end), row);
    joined.ticks.set(table.ticks.subarray(firstTick, endTick), tick);
    yield;
    setShifted(joined.argumentStart, from, table.argumentStart.subarray(from - offset, to - offset + 1), row - start);
    setShifted(joined.tickStart, row, table.tickStart.subarray(start, end + 1), tick - firstTick);
    row += end - start;
    tick += endTick - firstTick;
  }
  return joined;
}

function setShifted(target: Uint32Array, at: number, values: Uint32Array, shift: number): void {
  for (let index = 0; index < values.length; index++) target[at + index] = values[index] + shift;
}
