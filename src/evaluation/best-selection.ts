import type { Selection } from '../domain/matching.js';

/** Of policies tuned on the same sides, the one with the highest F1. A tie goes to the one listed first. */
export function bestSelection(tuned: readonly { selection: Selection; f1: number }[]): Selection {
  return tuned.reduce((best, next) => (next.f1 > best.f1 ? next : best)).selection;
}
