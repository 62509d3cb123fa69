import type { SideContent } from './read-contents.js';
import type { SideRow } from './read-outlines.js';
import type { ArgumentRange } from './read-per-side.js';

type Revisions = Pick<SideRow, 'contentRevision' | 'judgmentRevision'>;

/**
 * The arguments whose judgments may differ from those of an earlier revision, as ascending ranges that do not touch.
 * Null if the side does not remember that far back, or has been edited since.
 */
export function changedArguments(side: SideRow, content: SideContent, earlier: Revisions): ArgumentRange[] | null {
  const oldest = side.recentJudgments.findIndex(([before]) => before === earlier.judgmentRevision);
  if (oldest === -1 || earlier.contentRevision !== side.contentRevision) return null;
  const written = side.recentJudgments
    .slice(0, oldest + 1)
    .map(([, first, last]) => ({ from: content.positionOfId.get(first)!, to: content.positionOfId.get(last)! + 1 }))
    .sort((a, b) => a.from - b.from);
  const merged: ArgumentRange[] = [];
  for (const range of written) {
    const previous = merged.at(-1);
    if (previous && range.from <= previous.to) previous.to = Math.max(previous.to, range.to);
    else merged.push(range);
  }
  return merged;
}
