import { dot, removeDirection } from '../vector-algebra.js';
import { margins, softmax } from './rivalry.js';
import { type Peer, SHARPNESS, type SideContext } from './side-context.js';

export const PAIR_FEATURE_COUNT = 27;
const NEIGHBOURS = 10;
const LOWEST_COSINE = -1;

/** For each key point, the features of its pair with an argument. All texts of a side resemble each other, so most compare. */
export function pairFeatures(context: SideContext, text: string, vector: Float32Array): number[][] {
  const { topic, centre, keyPoints, peers } = context;
  const withoutTopic = removeDirection(vector, topic);
  const centred = removeDirection(vector, centre);
  const raw = keyPoints.map((keyPoint) => dot(vector, keyPoint.vector));
  const own = keyPoints.map((keyPoint) => dot(centred, keyPoint.centred));
  const { cosines: nearby, density } = consultNeighbours({ text, centred, cosines: own }, peers);
  const contested = [
    raw,
    own,
    nearby,
    keyPoints.map((keyPoint) => dot(withoutTopic, keyPoint.withoutTopic)),
    keyPoints.map((keyPoint) => dot(centred, keyPoint.moved)),
    [...context.lexicalCosines(text)],
  ];
  const columns = [
    ...contested,
    ...contested.map((values) => margins(values, LOWEST_COSINE)),
    ...[raw, own, nearby].map((values) => softmax(values, SHARPNESS)),
  ];
  const ofArgument = [
    Math.max(...raw),
    dot(vector, topic),
    dot(vector, centre),
    Math.log1p(text.length),
    density,
    Math.max(...own),
    1 / keyPoints.length,
  ];
  return keyPoints.map((keyPoint, index) => [
    ...columns.map((column) => column[index]),
    ...ofArgument,
    (own[index] - keyPoint.mean) / keyPoint.deviation,
    Math.log(keyPoint.popularity),
    dot(keyPoint.vector, topic),
    dot(keyPoint.vector, centre),
    Math.log1p(keyPoint.text.length),
  ]);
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
