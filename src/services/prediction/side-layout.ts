import type { SideTexts, Unit } from '../../domain/matching.js';
import { isNonAnswer } from '../../domain/non-answer.js';
import { mapInSteps, runInSlices, runInTurn } from '../../domain/steps.js';
import { partComments, type Parts, textsOfParts } from '../../matching/parts/part-comments.js';
import type { SideNode } from '../graph/nodes.js';
import type { Reading } from '../graph/reading.js';
import type { SideKeys } from '../models/imported-scores.js';
import type { Model } from '../models/model-catalog.js';
import { mergedTextsOf, reviewVersion, sideReview } from '../reviewing/side-review.js';

/** A way to put a side before a model. */
export interface View {
  model: Model;
  /** By default, survey answers are read by sentence, and arguments for or against only if they are long. */
  unit?: Unit | null;
  /** The pending proposals follow the side's key points, as if they had been accepted. */
  withProposals?: boolean;
}

/** How a model's scores, of parts and wordings, belong to a side's arguments and key points. */
export interface SideLayout {
  parts: Parts;
  wordings: string[];
  keyPointOf: number[];
}

/** Names all of a view but its model. Empty for the default one. */
export function viewName({ unit, withProposals }: View): string {
  return [unit && `:${unit}`, withProposals && ':proposals'].filter(Boolean).join('');
}

/** Changes whenever the texts that the model reads may have. Merging key points changes the content revision. */
export function viewVersion(side: SideNode, { withProposals }: View): string {
  return `${withProposals ? reviewVersion(side) : side.contentRevision}:${side.topic.text}`;
}

export async function sideLayout(reading: Reading, side: SideNode, view: View): Promise<SideLayout> {
  const [parts, review] = await Promise.all([sideParts(reading, side, view), sideReview(reading, side)]);
  const isImported = view.model.origin === 'IMPORTED';
  const proposals = view.withProposals ? review.proposals.filter(({ status }) => status === 'PENDING') : [];
  const groups = [
    ...side.keyPoints.map((keyPoint) => [keyPoint.text, ...(isImported ? [] : mergedTextsOf(review, keyPoint))]),
    ...proposals.map(({ text, mergedTexts }) => [text, ...mergedTexts]),
  ];
  return { parts, wordings: groups.flat(), keyPointOf: groups.flatMap((texts, index) => texts.map(() => index)) };
}

/** Non-answers have no parts. Imported scores are of whole arguments, whatever those say. */
export function sideParts(reading: Reading, side: SideNode, { model, unit }: View): Promise<Parts> {
  const isImported = model.origin === 'IMPORTED';
  const chosen = isImported ? 'WHOLE' : (unit ?? (side.stance === 'NONE' ? 'SENTENCE' : null));
  return reading.cached(
    { slot: `parts:${side.id}:${chosen}:${isImported}`, version: side.contentRevision },
    async () => {
      const rows = (await reading.content(side)).arguments;
      const comments = await runInSlices(
        mapInSteps(rows, ({ text }) => (!isImported && isNonAnswer(text) ? null : text)),
      );
      return runInSlices(partComments(comments, chosen));
    },
  );
}

/** What the model reads. */
export async function viewTexts(reading: Reading, side: SideNode, view: View): Promise<SideTexts & Partial<SideKeys>> {
  const [whole, { parts, wordings }] = await Promise.all([sideTexts(reading, side), sideLayout(reading, side, view)]);
  if (view.model.origin === 'IMPORTED' && !view.withProposals) return whole;
  return {
    topic: whole.topic,
    arguments: await runInTurn(() => textsOfParts(parts, whole.arguments)),
    keyPoints: wordings,
    isMixed: whole.isMixed,
  };
}

/** The side's arguments and key points, whole. */
export async function sideTexts(reading: Reading, side: SideNode): Promise<SideTexts & SideKeys> {
  const rows = (await reading.content(side)).arguments;
  return runInTurn(() => ({
    topic: side.topic.text,
    isMixed: side.stance === 'NONE' || undefined,
    arguments: rows.map(({ text }) => text),
    keyPoints: side.keyPoints.map(({ text }) => text),
    argumentKeys: rows.map(({ key }) => key),
    keyPointKeys: side.keyPoints.map(({ key }) => key),
  }));
}
