import { createHash } from 'node:crypto';
import { KpgraphError } from '../../domain/errors.js';
import type { PairScores, SideTexts } from '../../domain/matching.js';
import { eachOf, runInSlices, type Steps } from '../../domain/steps.js';
import { tidyText } from '../../domain/text.js';
import type { Scorer } from '../../matching/scorer.js';

/** What a stored side has beyond its texts, in the same order. */
export interface SideKeys {
  argumentKeys: readonly string[];
  keyPointKeys: readonly string[];
}

interface Contents {
  version: 1;
  trainTopics: string[];
  /** By the argument's name and then the key point's, as `scoreName` gives them. */
  scores: Record<string, Record<string, number>>;
}

/** Scores that a user brought, looked up by key and text. A reworded argument or key point therefore has none. */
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

  private *lookUp(side: SideTexts & Partial<SideKeys>): Steps<PairScores> {
    const { argumentKeys, keyPointKeys } = side;
    if (!argumentKeys || !keyPointKeys) {
      throw new KpgraphError(
        'BAD_USER_INPUT',
        'Imported scores are of stored arguments, and cannot match other texts.',
      );
    }
    const keyPoints = side.keyPoints.map((text, position) => scoreName({ key: keyPointKeys[position], text }));
    const scores = new Float64Array(argumentKeys.length * keyPoints.length);
    for (const [position, text] of side.arguments.entries()) {
      const row = this.contents.scores[scoreName({ key: argumentKeys[position], text })];
      scores.set(
        keyPoints.map((keyPoint) => row?.[keyPoint] ?? NaN),
        position * keyPoints.length,
      );
      yield;
    }
    return { argumentCount: argumentKeys.length, keyPointCount: keyPoints.length, scores };
  }
}

/** A short name for an argument or a key point as it is worded now. */
export function scoreName({ key, text }: { key: string; text: string }): string {
  return createHash('sha256')
    .update(`${key}\n${tidyText(text)}`)
    .digest('base64url')
    .slice(0, 14);
}
