import type { Statistic } from '../domain/labels.js';

export function statistic(value: number): Statistic {
  return { value, undefinedBecause: null };
}

export function undefinedBecause(reason: string): { value: null; undefinedBecause: string } {
  return { value: null, undefinedBecause: reason };
}

export function ratioOrNull(count: number, total: number): number | null {
  return total > 0 ? count / total : null;
}
