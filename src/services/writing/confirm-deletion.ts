import { KpgraphError } from '../../domain/errors.js';
import type { SideNode } from '../graph/nodes.js';
import { describeVotes } from './old-votes.js';

export interface Deletion {
  id: string;
  confirm?: boolean | null;
}

export function confirmDeletion({ confirm }: Deletion, what: string, votes: string | null): void {
  if (votes === null || confirm) return;
  throw new KpgraphError(
    'CONFIRMATION_REQUIRED',
    `This ${what} has ${votes}. Pass confirm: true to delete it all the same.`,
    ['confirm'],
  );
}

export function votesOnSides(sides: readonly SideNode[]): string | null {
  return describeVotes(
    sides.reduce((sum, side) => sum + side.labelCount, 0),
    sides.reduce((sum, side) => sum + side.judgmentCount, 0),
  );
}
