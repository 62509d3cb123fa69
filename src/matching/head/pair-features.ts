import { dot, removeDirection } from '../vector-algebra.js';
import { margins, softmax } from './rivalry.js';
import { type Peer, SHARPNESS, type SideContext } from './side-context.js';

export const PAIR_FEATURE_COUNT = 20;
const NEIGHBOURS = 10;
const LOWEST_COSINE = -1;

/**
 * For each key point, the features of its pair with an argument. All texts of a side resemble each other, so most
 * features compare. None describes a key point's own text: dev topics have too few key points to learn that from.
 */
export function pairFeatures(context: SideContext, text: string, vector: Float32Array): number[][] {
  const { topic, centre, keyPoints, peers } = context;
  const withoutTopic = removeDirection(vector, topic);
  const centred = removeDirection(vector, centre);
  const raw = keyPoints.map((keyPoint) => dot(vector, keyPoint.vector));
  const own = keyPoints.map((keyPoint) => dot(centred, keyPoint.centred));
  const { cosines: nearby, density } = consultNeighbours({ text, centred, cosines: own }, peers);
  const similarities = [
    raw,
    own,
    nearby,
    keyPoints.map((keyPoint) => dot(withoutTopic, keyPoint.withoutTopic)),
    keyPoints.map((keyPoint) => dot(centred, keyPoint.moved)),
    [...context.lexicalCosines(text)],
  ];
  const columns = [
    ...similarities,
    ...similarities.map((values) => margins(values, LOWEST_COSINE)),
    ...[raw, own, nearby].map((values) => softmax(values, SHARPNESS)),
    keyPoints.map(({ popularity }) => Math.log(popularity)),
  ];
  const ofArgument = [Math.max(...raw), dot(vector, topic), dot(vector, centre), density];
  return keyPoints.map((_, keyPoint) => [...columns.map((column) => column[keyPoint]), ...ofArgument]);
}

/** The mean cosines of the argument's nearest peers, and how near they are. Without peers, it speaks for itself. */
function consultNeighbours(argument: Peer, peers: readonly Peer[]): { cosines: readonly number[]; density: number } {
  const nearest = peers
    .filter(({ text }) => text !== argument.text)
    .map(({ centred, cosines }) => ({ cosines, similarity: dot(argument.centred, centred) }))
    .sort((a, b) => b.similarity - a.similarity)
    .slice(0, NEIGHBOURS);
  if (nearest.length === 0) return { cosines: argument.cosines, density: 0 };
  const mean = (valueOf: (peer: (typeof nearest)[number]) => number): number =>
    nearest.reduce((sum, peer) => sum + valueOf(peer), 0) / nearest.length;
  return {
    cosines: argument.cosines.map((_, keyPoint) => mean(({ cosines }) => cosines[keyPoint])),
    density: mean(({ similarity }) => similarity),
  };
}
