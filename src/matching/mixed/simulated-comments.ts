import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

/** Two opposite points on one subject. Each list begins with the point in the words of a key point. */
export interface Contrast {
  readonly name: string;
  readonly for: readonly string[];
  readonly against: readonly string[];
  /** As with "too easy" and "too hard". */
  readonly isNeitherPraiseNorComplaint?: true;
}

export interface Consultation {
  readonly topic: string;
  readonly points: readonly (readonly string[])[];
  /** Bare subjects, as an analyst names them, with the positions of the points that fall under each. */
  readonly codes?: readonly { readonly name: string; readonly points: readonly number[] }[];
}

/** Written and grouped by a language model. The texts of one list make the same point. */
export interface SimulatedComments {
  readonly consultations: readonly Consultation[];
  readonly contrasts: readonly { readonly topic: string; readonly subjects: readonly Contrast[] }[];
}

export function readSimulatedComments(): SimulatedComments {
  const path = createRequire(import.meta.url).resolve('#models/simulated-comments.json');
  return JSON.parse(readFileSync(path, 'utf8')) as SimulatedComments;
}
