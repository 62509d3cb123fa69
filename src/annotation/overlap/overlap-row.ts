import type { Uint32List } from '../uint32-list.js';
import { OVERLAP } from './overlaps.js';

/** Gathers one annotator's overlaps with all the others, in time that grows only with the number of those met. */
export class OverlapRow {
  /** A row of `OVERLAP` per slot. Callers add to its counts. */
  readonly counts: Uint32Array;
  private readonly met: Uint32Array;
  private metCount = 0;

  constructor(slots: number) {
    this.counts = new Uint32Array(slots * OVERLAP.columns);
    this.met = new Uint32Array(slots);
  }

  /** Adds shared judgments with the annotator `second`, and gives the start of that slot in `counts`. */
  meet(slot: number, second: number, judgments: number): number {
    const at = slot * OVERLAP.columns;
    if (this.counts[at + OVERLAP.judgments] === 0) {
      this.met[this.metCount++] = at;
      this.counts[at + OVERLAP.second] = second;
    }
    this.counts[at + OVERLAP.judgments] += judgments;
    return at;
  }

  sortBySlot(): void {
    this.met.subarray(0, this.metCount).sort();
  }

  /** Appends the overlaps that `keep` accepts, and starts afresh. */
  moveTo(list: Uint32List, first: number, keep?: (counts: Uint32Array, at: number) => boolean): void {
    const { counts, met } = this;
    for (let index = 0; index < this.metCount; index++) {
      const at = met[index];
      counts[at + OVERLAP.first] = first;
      const isKept = keep?.(counts, at) ?? true;
      for (let cell = at; cell < at + OVERLAP.columns; cell++) {
        if (isKept) list.push(counts[cell]);
        counts[cell] = 0;
      }
    }
    this.metCount = 0;
  }
}
