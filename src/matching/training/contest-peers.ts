import { PAIR } from '../../domain/labels.js';
import type { Contest, Example } from '../../neural/training/training-batch.js';

const WEIGHT = 0.5;

/** An argument in a batch. */
export interface Member {
  readonly input: number;
  /** By key point. */
  readonly labels: Uint8Array;
}

/**
 * Teaches that an argument is nearer to those that share a key point with it than to those that surely do not, which
 * the head's neighbours rely on. The vectors are there already, so it costs no time.
 */
export function contestPeers(
  members: readonly Member[],
  firstExample: number,
): { examples: Example[]; contests: Contest[] } {
  const examples: Example[] = [];
  const contests: Contest[] = [];
  for (const { input, labels } of members) {
    const matches = [...labels.keys()].filter((keyPoint) => labels[keyPoint] === PAIR.match);
    const others = members.filter((other) => other.input !== input);
    const alike = others.filter((other) => matches.some((keyPoint) => other.labels[keyPoint] === PAIR.match));
    const unlike = others.filter((other) => matches.every((keyPoint) => other.labels[keyPoint] === PAIR.noMatch));
    if (alike.length === 0 || unlike.length === 0) continue;
    const enter = (other: Member): number =>
      firstExample + examples.push({ inputs: [input, other.input], target: 0, weight: 0 }) - 1;
    contests.push({ right: alike.map(enter), wrong: unlike.map(enter), weight: WEIGHT });
  }
  return { examples, contests };
}
