import { readJudgmentOrigins } from '../../store/read/read-judgment-origins.js';
import { JudgmentNode } from '../graph/judgment-node.js';
import type { Draft } from '../writing/draft.js';
import type { Candidate } from './judgment-candidate.js';
import type { Stored } from './same-judgment.js';

/** What one annotator has said about one argument: in the rows at hand, and before. */
export interface Thread {
  rows: Candidate[];
  stored: Stored[];
}

/** Each list holds the rows of one argument, whose side's judgments are loaded. */
export async function toThreads(draft: Draft, rowsByArgument: readonly Candidate[][]): Promise<Thread[]> {
  const threads: Thread[] = [];
  const found: { thread: Thread; node: JudgmentNode }[] = [];
  for (const rows of rowsByArgument) {
    const byAnnotator = new Map<string, Thread>();
    for (const row of rows) {
      const { key } = row.annotator;
      if (!byAnnotator.get(key)?.rows.push(row)) byAnnotator.set(key, { rows: [row], stored: [] });
    }
    const { side, storedAt } = rows[0].argument;
    for (const node of storedAt === null ? [] : JudgmentNode.everOfArgument(draft.loadedSide(side.stored!), storedAt)) {
      const thread = byAnnotator.get(node.annotator.key);
      if (thread) found.push({ thread, node });
    }
    for (const thread of byAnnotator.values()) threads.push(thread);
  }
  const origins = await readJudgmentOrigins(
    draft.reading.app.sql,
    found.map(({ node }) => node.id),
  );
  found.forEach(({ thread, node }, index) =>
    thread.stored.push({
      node,
      origin: origins[index],
      isReplaced: node.replaced || thread.rows[0].argument.votedAt === null,
    }),
  );
  return threads;
}

export function currentOf({ stored }: Thread): Stored | undefined {
  return stored.find(({ node, isReplaced }) => !node.mark && !isReplaced);
}
