import type { Uint32List } from '../uint32-list.js';
import { OVERLAP, type Overlaps } from './overlaps.js';

// V8 folds a module's own constants into hot loops, but looks imported ones up each time.
const { first: FIRST, second: SECOND, judgments: JUDGMENTS, decisions: DECISIONS, columns: COLUMNS } = OVERLAP;
const { firstTicks: FIRST_TICKS, secondTicks: SECOND_TICKS, bothTicked: BOTH_TICKED } = OVERLAP;

/** Gathers one annotator's overlaps with all the others, in time that grows only with the number of those met. */
export class OverlapRow {
  /** A row of `OVERLAP` per slot. Callers add to its counts. */
  readonly counts: Uint32Array;
  private readonly met: Uint32Array;
  private metCount = 0;

  constructor(slots: number) {
    this.counts = new Uint32Array(slots * COLUMNS);
    this.met = new Uint32Array(slots);
  }

  /** Adds shared judgments with the annotator `second`, and gives the start of that slot in `counts`. */
  meet(slot: number, second: number, judgments: number): number {
    const at = slot * COLUMNS;
    if (this.counts[at + JUDGMENTS] === 0) {
      this.met[this.metCount++] = at;
      this.counts[at + SECOND] = second;
    }
    this.counts[at + JUDGMENTS] += judgments;
    return at;
  }

  /**
   * Adds `cells` from `from` up to `to`, with a slot for each annotator of the dataset. A `sign` of -1 takes out what
   * was added, and must come after all additions.
   */
  addOverlaps(cells: Overlaps, from: number, to: number, sign: number): void {
    const { counts } = this;
    for (let cell = from; cell < to; cell += COLUMNS) {
      const at = this.meet(cells[cell + SECOND], cells[cell + SECOND], sign * cells[cell + JUDGMENTS]);
      counts[at + DECISIONS] += Math.imul(sign, cells[cell + DECISIONS]);
      counts[at + FIRST_TICKS] += Math.imul(sign, cells[cell + FIRST_TICKS]);
      counts[at + SECOND_TICKS] += Math.imul(sign, cells[cell + SECOND_TICKS]);
      counts[at + BOTH_TICKED] += Math.imul(sign, cells[cell + BOTH_TICKED]);
    }
  }

  sortBySlot(): void {
    this.met.subarray(0, this.metCount).sort();
  }

  /** Appends the overlaps that have a shared judgment, and starts afresh. */
  moveTo(list: Uint32List, first: number): void {
    const { counts, met } = this;
    for (let index = 0; index < this.metCount; index++) {
      const at = met[index];
      counts[at + FIRST] = first;
      if (counts[at + JUDGMENTS] > 0) list.pushRange(counts, at, at + COLUMNS);
      for (let cell = at; cell < at + COLUMNS; cell++) counts[cell] = 0;
    }
    this.metCount = 0;
  }
}
