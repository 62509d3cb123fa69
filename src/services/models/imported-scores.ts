import { createHash } from 'node:crypto';
import type { PairScores, SideTexts } from '../../domain/matching.js';
import { eachOf, runInSlices, type Steps } from '../../domain/steps.js';
import { foldText, tidyText } from '../../domain/text.js';
import type { Scorer } from '../../matching/scorer.js';

interface Contents {
  version: 1;
  trainTopics: string[];
  /** By the argument's name and then the key point's, as `nameTexts` gives them. */
  scores: Record<string, Record<string, number>>;
}

/**
 * Scores that a user brought, looked up by text. A reworded argument or key point therefore has no score, and a copy
 * of the dataset has them all.
 */
export class ImportedScores implements Scorer {
  readonly contents: Contents;

  constructor(file?: Uint8Array) {
    this.contents = file
      ? (JSON.parse(Buffer.from(file).toString()) as Contents)
      : { version: 1, trainTopics: [], scores: {} };
  }

  toFile(): Uint8Array {
    return Buffer.from(JSON.stringify(this.contents));
  }

  score(sides: readonly SideTexts[]): Promise<PairScores[]> {
    return runInSlices(eachOf(sides, (side) => this.lookUp(side)));
  }

  private *lookUp(side: SideTexts): Steps<PairScores> {
    const argumentNames = yield* nameTexts(side.topic, side.arguments);
    const keyPointNames = yield* nameTexts(side.topic, side.keyPoints);
    const scores = new Float64Array(argumentNames.length * keyPointNames.length);
    for (const [argument, name] of argumentNames.entries()) {
      const row = this.contents.scores[name];
      scores.set(
        keyPointNames.map((keyPoint) => row?.[keyPoint] ?? NaN),
        argument * keyPointNames.length,
      );
      yield;
    }
    return { argumentCount: argumentNames.length, keyPointCount: keyPointNames.length, scores };
  }
}

/** A short name for each of a side's arguments, or key points. Equal texts are told apart by their order. */
export function* nameTexts(topic: string, texts: readonly string[]): Steps<string[]> {
  const prefix = `${foldText(topic)}\n`;
  const seen = new Map<string, number>();
  const names: string[] = [];
  for (const text of texts) {
    const hash = createHash('sha256')
      .update(prefix + tidyText(text))
      .digest('base64url')
      .slice(0, 14);
    const occurrence = seen.get(hash) ?? 0;
    seen.set(hash, occurrence + 1);
    if (names.push(`${hash}${occurrence || ''}`) % 256 === 0) yield;
  }
  return names;
}
