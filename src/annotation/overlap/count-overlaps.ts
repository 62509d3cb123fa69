import type { SideJudgments } from '../../domain/judgments.js';
import type { Steps } from '../../domain/steps.js';
import { OPERATIONS_PER_STEP, inChunks } from '../in-chunks.js';
import { VERDICT } from '../quality/verdict.js';
import { Uint32List } from '../uint32-list.js';
import { DecisionBits } from './decision-bits.js';
import { OverlapRow } from './overlap-row.js';
import type { Overlaps } from './overlaps.js';

export interface SideOverlaps {
  /** The overlaps whose `first` is the side's annotator `r` are `cells` from `rowStart[r]` up to `rowStart[r + 1]`. */
  readonly rowStart: Uint32Array;
  readonly cells: Overlaps;
}

const END = -1;
const VALID = VERDICT.valid;

/** The overlaps within a side, over judgments whose own verdict is valid. `rows` indexes `annotators` per judgment. */
export function* countOverlaps(
  side: SideJudgments,
  annotators: Uint32Array,
  rows: Uint32Array,
  ownVerdicts: Uint8Array,
): Steps<SideOverlaps> {
  const { annotator, argumentStart } = side;
  const bits = yield* DecisionBits.of(side);

  // Each annotator's judgments, as a linked list.
  const head = new Int32Array(annotators.length).fill(END);
  const next = new Int32Array(rows.length);
  const argumentOf = new Uint32Array(rows.length);
  yield* inChunks(side.argumentCount, 2 * rows.length, (from, to) => {
    for (let argument = from; argument < to; argument++) {
      for (let judgment = argumentStart[argument]; judgment < argumentStart[argument + 1]; judgment++) {
        if (ownVerdicts[judgment] !== VALID) continue;
        argumentOf[judgment] = argument;
        next[judgment] = head[rows[judgment]];
        head[rows[judgment]] = judgment;
      }
    }
  });

  const row = new OverlapRow(annotators.length);
  const cells = new Uint32List();
  const rowStart = new Uint32Array(annotators.length + 1);
  let current = 0;
  const advance = (): void => {
    for (let operations = 0; operations < OPERATIONS_PER_STEP && current < annotators.length;) {
      const judgment = head[current];
      if (judgment === END) {
        row.moveTo(cells, annotators[current]);
        rowStart[++current] = cells.length;
        continue;
      }
      head[current] = next[judgment];
      const from = argumentStart[argumentOf[judgment]];
      const to = argumentStart[argumentOf[judgment] + 1];
      for (let other = from; other < to; other++) {
        if (annotator[other] <= annotator[judgment] || ownVerdicts[other] !== VALID) continue;
        bits.addShared(judgment, other, row.counts, row.meet(rows[other], annotator[other], 1));
      }
      operations += 4 * (to - from) * (1 + bits.words);
    }
  };
  while (current < annotators.length) {
    advance();
    yield;
  }
  return { rowStart, cells: cells.toArray() };
}
