import { quote } from '../../domain/errors.js';
import type { Stance } from '../../domain/stance.js';
import { cellError, cellOf, type Column } from '../columns.js';
import type { Row } from '../tables/table.js';
import { isMissing, spelling } from './spelling.js';

const SPELLINGS: Record<Stance, string[]> = {
  PRO: ['1', 'pro', 'for', 'support', 'supports', 'supporting', 'favor', 'favour', 'in favor', 'in favour', 'agree'],
  CON: ['-1', 'con', 'contra', 'against', 'anti', 'oppose', 'opposes', 'opposing', 'contest', 'contests', 'disagree'],
  NONE: ['0', 'none', 'neutral'],
};
const STANCES = new Map(
  Object.entries(SPELLINGS).flatMap(([stance, words]) => words.map((word) => [word, stance as Stance])),
);

export function toStance(text: string): Stance | undefined {
  return STANCES.get(text) ?? STANCES.get(spelling(text));
}

/** Null for a missing value. */
export function readStance(row: Row, column: Column | undefined, cell = cellOf(row, column)): Stance | null {
  if (!column) return null;
  const stance = toStance(cell);
  if (stance) return stance;
  if (isMissing(cell)) return null;
  throw cellError(
    row,
    column,
    `${quote(cell)} is not a stance. Write pro or 1, con or -1, or none or 0. Leave an unanswered stance question blank.`,
  );
}
