import { KpgraphError } from '../../domain/errors.js';
import { LIMITS } from '../../domain/limits.js';
import { selectPairs } from '../../evaluation/select-pairs.js';
import type { Reading } from '../graph/reading.js';
import { checkText } from '../writing/check-text.js';
import { type MatcherRequest, resolveMatcher } from './matcher.js';
import { rankedScores } from './side-prediction.js';

export interface MatchRequest {
  arguments: readonly string[];
  keyPoints: readonly string[];
  topic?: string | null;
  matcher?: MatcherRequest | null;
}

export interface TextMatch {
  argument: string;
  keyPoints: { index: number; text: string; score: number; selected: boolean; isCut(): Promise<boolean> }[];
}

/** Scores the texts as one side. Nothing of them is stored. */
export async function matchTexts(reading: Reading, request: MatchRequest): Promise<TextMatch[]> {
  const texts = {
    topic: request.topic?.trim() ? checkText(request.topic, 'topic', LIMITS.topicCharacters) : '',
    arguments: checkTexts(request.arguments, 'arguments', LIMITS.matchArguments),
    keyPoints: checkTexts(request.keyPoints, 'keyPoints', LIMITS.matchKeyPoints),
  };
  const { model, selection } = await resolveMatcher(reading, request.matcher);
  const [scores] = await model.scorer.score([texts], { embeddings: null });
  const selected = selectPairs(scores, selection);
  let cut: Promise<boolean[]> | undefined;
  const isCut = async (argument: number, keyPoint: number): Promise<boolean> => {
    const found = await (cut ??= model.findCutTexts([...texts.arguments, ...texts.keyPoints]));
    return found[argument] || found[texts.arguments.length + keyPoint];
  };
  return request.arguments.map((argument, position) => ({
    argument,
    keyPoints: rankedScores(scores, selected, position).map((scored) => ({
      ...scored,
      text: request.keyPoints[scored.index],
      isCut: () => isCut(position, scored.index),
    })),
  }));
}

function checkTexts(texts: readonly string[], name: string, limit: number): string[] {
  if (texts.length > limit) {
    throw new KpgraphError(
      'LIMIT_EXCEEDED',
      `${name} has ${texts.length} texts, and the limit is ${limit}. Import larger sets into a dataset.`,
    );
  }
  return texts.map((text, index) => checkText(text, `${name}[${index}]`, LIMITS.textCharacters));
}
