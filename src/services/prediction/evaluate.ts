import { CATEGORY } from '../../annotation/labels/side-labels.js';
import { KpgraphError, quote } from '../../domain/errors.js';
import type { Selection } from '../../domain/matching.js';
import { type ProtocolOverrides, resolveProtocol } from '../../domain/protocol.js';
import { foldText } from '../../domain/text.js';
import { evaluateSides, type Evaluation } from '../../evaluation/evaluate-sides.js';
import { labelsOfSides } from '../analysis/side-labels.js';
import type { DatasetNode } from '../graph/dataset-node.js';
import type { Reading } from '../graph/reading.js';
import { type MatcherRequest, resolveMatcher } from './matcher.js';
import { sideScores } from './side-scores.js';

export interface EvaluationRequest {
  matcher?: MatcherRequest | null;
  protocol?: ProtocolOverrides | null;
  split?: string | null;
  includeFittedTopics?: boolean | null;
}

export interface EvaluationReport extends Evaluation {
  model: string;
  selection: Selection;
  topics: number;
  fittedTopicsLeftOut: number;
}

export async function evaluate(
  reading: Reading,
  dataset: DatasetNode,
  request: EvaluationRequest,
): Promise<EvaluationReport> {
  const { model, selection } = await resolveMatcher(reading, request.matcher);
  const inSplit = dataset.sides.filter(({ topic }) => request.split == null || topic.split === request.split);
  const labels = await labelsOfSides(reading, inSplit, resolveProtocol(dataset.protocol, request.protocol));
  const labeled = inSplit
    .map((side, index) => ({
      side,
      labels: labels[index],
      labeled: labels[index].categories.map((category) => Number(category !== CATEGORY.unlabeled)),
    }))
    .filter((side) => side.labeled.includes(1));
  if (labeled.length === 0) {
    const where = request.split == null ? 'the dataset' : `the split ${quote(request.split)}`;
    throw new KpgraphError('NOTHING_TO_EVALUATE', `No topic of ${where} has labels to evaluate against.`);
  }
  const fitted = new Set(request.includeFittedTopics ? [] : model.fittedTopics.map(foldText));
  const unseen = labeled.filter(({ side }) => !fitted.has(foldText(side.topic.text)));
  if (unseen.length === 0) {
    throw new KpgraphError(
      'NOTHING_TO_EVALUATE',
      `${model.name} was fitted on every one of these topics. Pass includeFittedTopics: true.`,
    );
  }
  const scored = await Promise.all(
    unseen.map(async (side) => ({ ...side, scores: await sideScores(reading, side.side, model) })),
  );
  const countTopics = (sides: typeof labeled): number => new Set(sides.map(({ side }) => side.topicId)).size;
  return {
    ...evaluateSides(scored, selection),
    model: model.name,
    selection,
    topics: countTopics(unseen),
    fittedTopicsLeftOut: countTopics(labeled) - countTopics(unseen),
  };
}
