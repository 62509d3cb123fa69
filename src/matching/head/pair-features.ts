import { dot, removeDirection } from '../vector-algebra.js';
import { LOWEST_COSINE, margins, softmax } from './rivalry.js';
import { type Peer, type Placing, SHARPNESS, type SideContext } from './side-context.js';

export const PAIR_FEATURE_COUNT = 20;
const NEIGHBOURS = 10;

/**
 * The features of an argument's pairs, each with a value for each key point. All texts of a side resemble each other,
 * so most features compare. None describes a key point's own text: dev topics have too few key points to learn that from.
 */
export function pairColumns(context: SideContext, placing: Placing): (readonly number[])[] {
  const { topic, centre, keyPoints, peers } = context;
  const { text, vector, centred, cosines: own } = placing;
  const withoutTopic = removeDirection(vector, topic);
  const raw = keyPoints.map((keyPoint) => dot(vector, keyPoint.vector));
  const { cosines: nearby, density } = consultNeighbours(placing, peers);
  const similarities = [
    raw,
    own,
    nearby,
    keyPoints.map((keyPoint) => dot(withoutTopic, keyPoint.withoutTopic)),
    keyPoints.map((keyPoint) => dot(centred, keyPoint.moved)),
    [...context.lexicalCosines(text)],
  ];
  const ofArgument = [Math.max(...raw), dot(vector, topic), dot(vector, centre), density];
  return [
    ...similarities,
    ...similarities.map((values) => margins(values, LOWEST_COSINE)),
    ...[raw, own, nearby].map((values) => softmax(values, SHARPNESS)),
    keyPoints.map(({ popularity }) => Math.log(popularity)),
    ...ofArgument.map((value) => keyPoints.map(() => value)),
  ];
}

/** The mean cosines of the argument's nearest peers, and how near they are. Without peers, it speaks for itself. */
function consultNeighbours(
  { text, cosines, toPeers }: Placing,
  peers: readonly Peer[],
): { cosines: readonly number[]; density: number } {
  const nearest = [...peers.keys()]
    .filter((peer) => peers[peer].text !== text)
    .sort((a, b) => toPeers[b] - toPeers[a])
    .slice(0, NEIGHBOURS);
  if (nearest.length === 0) return { cosines, density: 0 };
  const mean = (valueOf: (peer: number) => number): number =>
    nearest.reduce((sum, peer) => sum + valueOf(peer), 0) / nearest.length;
  return {
    cosines: cosines.map((_, keyPoint) => mean((peer) => peers[peer].cosines[keyPoint])),
    density: mean((peer) => toPeers[peer]),
  };
}
