import { counted } from '../../domain/counted.js';
import { quote } from '../../domain/errors.js';
import { errorAt } from '../../domain/records.js';
import { runInSlices } from '../../domain/steps.js';
import { inBatches } from '../../store/in-batches.js';
import type { DraftArgument, DraftSide } from '../writing/draft.js';
import { applyRejections } from './apply-rejections.js';
import { type Arrival, chooseCurrent } from './choose-current.js';
import type { Candidate } from './judgment-candidate.js';
import { type Thread, toThreads } from './judgment-threads.js';
import type { Planning } from './planning.js';
import {
  isSameAnswer,
  isSameOccasion,
  likeness,
  saysWhatIsStored,
  type Stored,
  wasOfferedTheSame,
} from './same-judgment.js';

const ROWS_PER_BATCH = 10_000;

/** Decides which candidates are new, and which of an annotator's judgments of an argument is then the current one. */
export async function settleJudgments(
  planning: Planning,
  candidates: readonly Candidate[],
  arrival: Arrival,
): Promise<void> {
  const { draft, options } = planning;
  const byArgument = new Map<DraftArgument, Candidate[]>();
  await runInSlices(
    planning.each(candidates, (row) => {
      if (!byArgument.get(row.argument)?.push(row)) byArgument.set(row.argument, [row]);
    }),
  );
  await draft.loadJudgments(new Set([...byArgument.keys()].flatMap(({ side }) => side.stored ?? [])));

  const doubtful: Candidate[] = [];
  const sidesWithNews = new Set<DraftSide>();
  let standingRejections = 0;
  function findStored(row: Candidate, thread: Thread): Stored | undefined {
    if (arrival === 'SUBMITTED' || row.isLatest) return thread.stored.find((stored) => isRetry(row, stored));
    const wasReworded = thread.stored.every(({ isReplaced }) => isReplaced);
    const find = (wanted: string): Stored | undefined =>
      thread.stored.find((stored) => likeness(row, stored, wasReworded) === wanted);
    const same = find('SAME');
    if (same || options.repeatedRows === 'NEW') return same;
    const similar = find('DOUBTFUL');
    if (similar) doubtful.push(row);
    return similar;
  }
  for (const batch of inBatches(byArgument.values(), ROWS_PER_BATCH, (rows) => rows.length)) {
    await runInSlices(
      planning.each(await toThreads(draft, batch), (thread) => {
        for (const row of thread.rows) {
          row.sameAs = findStored(row, thread)?.node ?? findTwin(row, thread);
          if (!row.sameAs) sidesWithNews.add(row.argument.side);
        }
        if (!applyRejections(planning, thread)) standingRejections++;
        chooseCurrent(draft, thread, arrival);
      }),
    );
  }
  await runInSlices(
    planning.each(byArgument.values(), (rows) => {
      for (const row of rows) {
        if (row.sameAs) planning.knownRows++;
        else draft.changes.added.judgments.push(row);
      }
    }),
  );
  if (!options.repeatedRows) reportDoubts(planning, doubtful, sidesWithNews);
  if (standingRejections > 0) {
    planning.notes.push(
      `Rejected here but also imported as ordinary work, which still counts: ${counted(standingRejections, 'judgment')}. ` +
        'To apply the rejections, import again with --on-conflict update or, for single decisions, into a new dataset.',
    );
  }
}

/** With a requestId a row is stored even if it repeats the current answer, so that a late retry finds it. */
function isRetry(row: Candidate, stored: Stored): boolean {
  const { node, origin } = stored;
  const isSame = !node.mark && saysWhatIsStored(row, stored);
  if (row.sourceId === null) return isSame && !node.replaced && wasOfferedTheSame(row, node);
  if (row.sourceId !== origin.sourceId) return false;
  if (isSame) return true;
  const cause = `the requestId ${quote(row.sourceId)} was used for another answer by this annotator to this argument.`;
  throw errorAt(row, undefined, cause, 'CONFLICT');
}

function findTwin(row: Candidate, { rows }: Thread): Candidate['sameAs'] {
  const twin = rows.find(
    (other) => other === row || (other.mark === row.mark && isSameOccasion(other, row) && isSameAnswer(other, row)),
  )!;
  return twin === row ? null : (twin.sameAs ?? twin);
}

/** Ignoring the repeats among the rows of a new round would keep only the answers that changed, and so skew the votes. */
function reportDoubts(
  { errors, notes }: Planning,
  doubtful: readonly Candidate[],
  sidesWithNews: ReadonlySet<DraftSide>,
): void {
  if (doubtful.length === 0) return;
  const cause =
    `Answers from before a key point was added or a text reworded come again in ${counted(doubtful.length, 'row')}, ` +
    'and no id or time tells old rows from a new round.';
  const mixed = doubtful.find((row) => sidesWithNews.has(row.argument.side));
  if (!mixed) notes.push(`${cause} They were taken as old. If they are a new round, add --repeated-rows new.`);
  else
    errors.add(
      errorAt(
        mixed,
        undefined,
        `this is the first such row. ${cause} Add --repeated-rows old or --repeated-rows new.`,
        'CONFLICT',
      ),
    );
}
