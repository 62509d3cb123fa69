import { quote } from '../../domain/errors.js';
import type { ItemRecord, JudgmentRecord } from '../../domain/records.js';
import { forEachInSteps, runInSlices, type Steps } from '../../domain/steps.js';
import type { DraftKeyPoint, DraftSide } from '../writing/draft.js';
import { type Candidate, toCandidate } from './judgment-candidate.js';
import type { Planning } from './planning.js';
import { resolveOffer, SideAnswers } from './resolve-answers.js';
import { resolveItems } from './resolve-items.js';
import { rewordedKeyPoints } from './reworded-key-points.js';
import { settleJudgments } from './settle-judgments.js';

const LISTED_KEY_POINTS = 30;

/** Empties `records`, so that a large import does not hold each judgment twice. */
export async function planJudgments(planning: Planning, records: JudgmentRecord[]): Promise<void> {
  await settleJudgments(planning, await runInSlices(toCandidates(planning, records)), 'IMPORTED');
  const inferred = planning.draft.changes.added.keyPoints
    .filter(({ inferred }) => inferred)
    .map(({ text }) => quote(text, 60));
  if (inferred.length === 0) return;
  planning.notes.push(
    `These answers became key points: ${inferred.slice(0, LISTED_KEY_POINTS).join(', ')}${inferred.length > LISTED_KEY_POINTS ? ', …' : ''}. ` +
      'If one is really several ticks, or None, import the key points first into a new dataset, or use --none.',
  );
}

function* toCandidates(planning: Planning, records: JudgmentRecord[]): Steps<Candidate[]> {
  const argumentOf = yield* resolveItems(planning, yield* itemsOf(records));
  const sides = new Map<DraftSide, SideAnswers>();
  const usable: JudgmentRecord[] = [];
  yield* planning.each(records.splice(0), (record) => {
    const side = argumentOf.get(record.item)?.side;
    if (side && !sides.has(side)) sides.set(side, new SideAnswers(planning, side));
    const answers = side && sides.get(side);
    const isKnown =
      answers &&
      (!record.offered || answers.learn(record, 'offered', record.offered)) &&
      answers.learn(record, 'answer', record.answers);
    if (isKnown) usable.push(record);
    else planning.skippedRows++;
  });

  const reworded = new Map<ItemRecord, DraftKeyPoint[]>();
  yield* planning.each(argumentOf.keys(), (item) => {
    const keyPoints = rewordedKeyPoints(planning, item);
    if (keyPoints.length > 0) reworded.set(item, keyPoints);
  });

  const candidates: Candidate[] = [];
  yield* planning.each(drain(usable), (record) => {
    const argument = argumentOf.get(record.item)!;
    const answers = sides.get(argument.side)!;
    const row = toCandidate(
      planning.draft,
      record,
      argument,
      answers.offer(record.offered),
      answers.offer(record.answers).shown,
    );
    const withdrawn = reworded.get(record.item);
    candidates.push(withdrawn ? withoutKeyPoints(row, withdrawn) : row);
  });
  return candidates;
}

function* itemsOf(records: readonly JudgmentRecord[]): Steps<Set<ItemRecord>> {
  const items = new Set<ItemRecord>();
  yield* forEachInSteps(records, ({ item }) => items.add(item));
  return items;
}

function withoutKeyPoints(row: Candidate, withdrawn: readonly DraftKeyPoint[]): Candidate {
  const [shown, ticks] = [row.offer.shown, row.ticks].map((list) => list.filter((one) => !withdrawn.includes(one)));
  return {
    ...row,
    offer: resolveOffer(row.argument.side, shown),
    ticks,
    tickedWithdrawn: ticks.length < row.ticks.length,
  };
}

function* drain<T>(items: T[]): Generator<T> {
  items.reverse();
  while (items.length > 0) yield items.pop()!;
}
