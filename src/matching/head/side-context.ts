import type { SideTexts } from '../../domain/matching.js';
import type { Steps } from '../../domain/steps.js';
import { indexKeyPoints, type TfidfCosines } from '../scorers/index-key-points.js';
import type { Vectors } from '../scorers/vector-scorer.js';
import { addScaled, dot, normalize, removeDirection } from '../vector-algebra.js';
import { countCharacterGrams } from './count-character-grams.js';
import { softmax } from './rivalry.js';

/** Turns cosines into the shares with which an argument chooses among key points. */
export const SHARPNESS = 10;
/** How many arguments a key point's own vector counts for when it moves toward those that choose it. */
const KEY_POINT_INERTIA = 3;

export interface KeyPointProfile {
  readonly text: string;
  readonly vector: Float32Array;
  readonly withoutTopic: Float32Array;
  /** Without the direction that all the side's texts share. */
  readonly centred: Float32Array;
  /** Centred, and moved toward the arguments that choose it. */
  readonly moved: Float32Array;
  /** The share of the arguments that choose it, times the number of key points. */
  readonly popularity: number;
}

export interface Peer {
  readonly text: string;
  readonly centred: Float32Array;
  /** Centred, with each key point. */
  readonly cosines: readonly number[];
}

/** What a pair is compared with. */
export interface SideContext {
  readonly topic: Float32Array;
  readonly centre: Float32Array;
  readonly keyPoints: readonly KeyPointProfile[];
  readonly peers: readonly Peer[];
  readonly lexicalCosines: TfidfCosines;
}

/** Where an argument lies in its side. */
export interface Placing extends Peer {
  readonly vector: Float32Array;
  /** Centred cosines. */
  readonly toPeers: readonly number[];
}

/** The topic of a side without a stance is a question or a mere title, and must not move its scores. */
export function textsOf({ topic, keyPoints, arguments: peers, isMixed }: SideTexts): string[] {
  return [...(isMixed ? [] : [topic]), ...keyPoints, ...peers];
}

export function place({ centre, keyPoints, peers }: SideContext, text: string, vector: Float32Array): Placing {
  const centred = removeDirection(vector, centre);
  const [cosines, toPeers] = [keyPoints, peers].map((others) => others.map((other) => dot(centred, other.centred)));
  return { text, vector, centred, cosines, toPeers };
}

/** The side's arguments become the peers, so they must be few. There may be none. */
export function* buildContext(side: SideTexts, vectors: Vectors): Steps<SideContext> {
  const vectorOf = (text: string): Float32Array => vectors.get(text)!;
  const zero = (): Float32Array => new Float32Array(vectorOf(side.keyPoints[0]).length);
  const topic = side.isMixed ? zero() : vectorOf(side.topic);
  const total = textsOf(side).reduce<Float32Array>((sum, text) => addScaled(sum, vectorOf(text), 1), zero());
  const centre = normalize(total);
  const targets = side.keyPoints.map((text) => removeDirection(vectorOf(text), centre));

  const peers: Peer[] = [];
  const choices: number[][] = [];
  for (const text of side.arguments) {
    const centred = removeDirection(vectorOf(text), centre);
    const cosines = targets.map((target) => dot(centred, target));
    peers.push({ text, centred, cosines });
    choices.push(softmax(cosines, SHARPNESS));
    yield;
  }

  const keyPoints: KeyPointProfile[] = [];
  for (const [keyPoint, text] of side.keyPoints.entries()) {
    const moved = targets[keyPoint].map((value) => KEY_POINT_INERTIA * value);
    peers.forEach(({ centred }, peer) => addScaled(moved, centred, choices[peer][keyPoint]));
    const votes = choices.reduce((sum, shares) => sum + shares[keyPoint], 0);
    keyPoints.push({
      text,
      vector: vectorOf(text),
      withoutTopic: removeDirection(vectorOf(text), topic),
      centred: targets[keyPoint],
      moved: normalize(moved),
      // One imagined peer without a preference steadies the estimate of a small side.
      popularity: (votes * targets.length + 1) / (peers.length + 1),
    });
    yield;
  }
  const lexicalCosines = yield* indexKeyPoints(side.keyPoints, side.arguments, countCharacterGrams);
  return { topic, centre, keyPoints, peers, lexicalCosines };
}
