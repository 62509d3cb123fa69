import { counted } from '../../domain/counted.js';
import { quote } from '../../domain/errors.js';
import { describePlace, errorAt } from '../../domain/records.js';
import { runInSlices } from '../../domain/steps.js';
import { inBatches } from '../../store/in-batches.js';
import { type JudgmentOrigin, readJudgmentOrigins } from '../../store/read/read-judgment-origins.js';
import { JudgmentNode } from '../graph/judgment-node.js';
import type { Draft, DraftArgument } from '../writing/draft.js';
import type { Candidate } from './judgment-candidate.js';
import type { Planning } from './planning.js';
import { isSameAnswer, isSameOccasion, saysWhatIsStored, wasOfferedTheSame } from './same-judgment.js';

/** An imported row is a record of the past, placed by its time. A submitted one is the annotator's answer now. */
type Arrival = 'IMPORTED' | 'SUBMITTED';

/** What one annotator has said about one argument. */
interface Thread {
  rows: Candidate[];
  stored: { node: JudgmentNode; origin: JudgmentOrigin }[];
}

const ROWS_PER_BATCH = 10_000;

/** Decides which candidates are new, and which of an annotator's judgments of an argument is then the current one. */
export async function settleJudgments(
  planning: Planning,
  candidates: readonly Candidate[],
  arrival: Arrival,
): Promise<void> {
  const { draft } = planning;
  const byArgument = new Map<DraftArgument, Candidate[]>();
  await runInSlices(
    planning.each(candidates, (row) => {
      if (!byArgument.get(row.argument)?.push(row)) byArgument.set(row.argument, [row]);
    }),
  );
  await draft.loadJudgments(new Set([...byArgument.keys()].flatMap(({ side }) => side.stored ?? [])));
  let lateRejections = 0;
  for (const batch of inBatches(byArgument.values(), ROWS_PER_BATCH, (rows) => rows.length)) {
    const threads = await withStored(draft, batch);
    await runInSlices(
      planning.each(threads, (thread) => {
        const fresh = thread.rows.filter((row, index) => !markIfKnown(row, thread, index, arrival));
        planning.knownRows += thread.rows.length - fresh.length;
        lateRejections += fresh.filter((row) => rejectsStored(row, thread)).length;
        chooseCurrent(draft, fresh, thread, arrival);
      }),
    );
    for (const row of batch.flat()) if (row.sameAs === null) draft.changes.added.judgments.push(row);
  }
  if (lateRejections > 0) {
    planning.notes.push(
      `${counted(lateRejections, 'rejected row')} came in earlier as ordinary work. A rejected row never replaces an ordinary ` +
        'one, so that work still counts. Block its annotators, or import this export into a new dataset.',
    );
  }
}

async function withStored(draft: Draft, batch: readonly Candidate[][]): Promise<Thread[]> {
  const threads: Thread[] = [];
  const found: { thread: Thread; node: JudgmentNode }[] = [];
  for (const rows of batch) {
    const byAnnotator = new Map<string, Thread>();
    for (const row of rows) {
      if (!byAnnotator.get(row.annotator.key)?.rows.push(row))
        byAnnotator.set(row.annotator.key, { rows: [row], stored: [] });
    }
    const { side, votedAt } = rows[0].argument;
    for (const node of votedAt === null ? [] : JudgmentNode.everOfArgument(draft.loadedSide(side.stored!), votedAt)) {
      const thread = byAnnotator.get(node.annotator.key);
      if (thread) found.push({ thread, node });
    }
    for (const thread of byAnnotator.values()) threads.push(thread);
  }
  const origins = await readJudgmentOrigins(
    draft.reading.app.sql,
    found.map(({ node }) => node.id),
  );
  found.forEach(({ thread, node }, index) => thread.stored.push({ node, origin: origins[index] }));
  return threads;
}

function markIfKnown(row: Candidate, { rows, stored }: Thread, index: number, arrival: Arrival): boolean {
  const twin = rows.find(
    (other, at) => at < index && other.mark === row.mark && isSameOccasion(other, row) && isSameAnswer(other, row),
  );
  const known = stored.find(({ node, origin }) => {
    const isSame = node.mark === row.mark && saysWhatIsStored(row, node);
    if (arrival === 'IMPORTED') return isSame && isSameOccasion(origin, row);
    if (row.sourceId === null || row.sourceId !== origin.sourceId) {
      // With a requestId the row is stored even if it repeats the current answer, so that a late retry finds it.
      return row.sourceId === null && isSame && !node.replaced && wasOfferedTheSame(row, node);
    }
    if (isSame) return true;
    throw errorAt(
      row,
      undefined,
      `the requestId ${quote(row.sourceId)} was used for another answer by this annotator to this argument.`,
      'CONFLICT',
    );
  });
  row.sameAs = known?.node ?? twin?.sameAs ?? twin ?? null;
  return row.sameAs !== null;
}

function rejectsStored(row: Candidate, { stored }: Thread): boolean {
  return (
    row.mark === 'REJECTED' &&
    stored.some(
      ({ node, origin }) => !node.mark && !node.replaced && isSameOccasion(origin, row) && saysWhatIsStored(row, node),
    )
  );
}

/** Rejected work and test questions stand beside the current judgment, and never in its place. */
function chooseCurrent(draft: Draft, fresh: readonly Candidate[], { stored }: Thread, arrival: Arrival): void {
  const ordinary = fresh.filter(({ mark, replaced }) => !mark && !replaced);
  if (ordinary.length === 0) return;
  const latest = ordinary.reduce((best, row) => ((row.time ?? -Infinity) > (best.time ?? -Infinity) ? row : best));
  const rival = ordinary.find((row) => (row.time === null || row.time === latest.time) && !isSameAnswer(row, latest));
  if (rival) {
    const cause = `${quote(rival.annotator.key)} answers ${quote(rival.argument.key)} differently at ${describePlace(latest)}`;
    const remedy =
      arrival === 'IMPORTED'
        ? ', and no time tells which is later. Remove one row, or name a column of times with --map time=COLUMN.'
        : '. Send one of them.';
    throw errorAt(rival, 'answer', cause + remedy, 'CONFLICT');
  }
  const current = stored.find(({ node }) => !node.mark && !node.replaced);
  const currentTime = current?.origin.time ?? null;
  const currentStays =
    arrival === 'IMPORTED' && currentTime !== null && latest.time !== null && latest.time < currentTime;
  for (const row of ordinary) row.replaced = currentStays || row !== latest;
  if (current && !currentStays)
    draft.changes.replacedJudgments.push({ id: current.node.id, side: latest.argument.side });
}
