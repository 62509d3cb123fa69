import type { JudgmentRecord } from '../../domain/records.js';
import { runInSlices, type Steps } from '../../domain/steps.js';
import type { DraftSide } from '../writing/draft.js';
import { type Candidate, toCandidate } from './judgment-candidate.js';
import type { Planning } from './planning.js';
import { SideAnswers } from './resolve-answers.js';
import { resolveItems } from './resolve-items.js';
import { settleJudgments } from './settle-judgments.js';

/** Empties `records`, so that a large import does not hold each judgment twice. */
export async function planJudgments(planning: Planning, records: JudgmentRecord[]): Promise<void> {
  await settleJudgments(planning, await runInSlices(toCandidates(planning, records)), 'IMPORTED');
}

function* toCandidates(planning: Planning, records: JudgmentRecord[]): Steps<Candidate[]> {
  const argumentOf = yield* resolveItems(planning, new Set(records.map(({ item }) => item)));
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

  const candidates: Candidate[] = [];
  yield* planning.each(drain(usable), (record) => {
    const argument = argumentOf.get(record.item)!;
    const answers = sides.get(argument.side)!;
    candidates.push(
      toCandidate(planning.draft, record, argument, answers.offer(record.offered), answers.offer(record.answers).shown),
    );
  });
  return candidates;
}

function* drain<T>(items: T[]): Generator<T> {
  items.reverse();
  while (items.length > 0) yield items.pop()!;
}
