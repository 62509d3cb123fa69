import { type AnnotatorPair, AnnotatorPairs } from '../../annotation/overlap/annotator-pairs.js';
import { KpgraphError, quote } from '../../domain/errors.js';
import { LIMITS } from '../../domain/limits.js';
import { type ProtocolOverrides, resolveProtocol } from '../../domain/protocol.js';
import type { DatasetNode } from '../graph/dataset-node.js';
import type { AnnotatorNode } from '../graph/nodes.js';
import type { Reading } from '../graph/reading.js';
import { type Page, type PageRequest, paginate } from '../listing/paginate.js';
import { datasetProfile, protocolKey, qualityControl } from './quality-control.js';

export interface PairOfAnnotators extends Omit<AnnotatorPair, 'first' | 'second'> {
  first: AnnotatorNode;
  second: AnnotatorNode;
}

function annotatorPairs(
  reading: Reading,
  dataset: DatasetNode,
  overrides?: ProtocolOverrides | null,
): Promise<AnnotatorPairs> {
  const protocol = resolveProtocol(dataset.protocol, overrides);
  return reading.once(`annotator-pairs:${dataset.id}:${protocolKey(protocol)}`, async () => {
    const { partnerships } = await qualityControl(reading, dataset, protocol);
    return new AnnotatorPairs((await datasetProfile(reading, dataset)).overlaps, partnerships);
  });
}

/** With `first` the given annotator, if the pair is seen from one. */
function withNodes({ annotators }: DatasetNode, pair: AnnotatorPair, from?: AnnotatorNode): PairOfAnnotators {
  const [first, second] = pair.second === from?.position ? [pair.second, pair.first] : [pair.first, pair.second];
  return { ...pair, first: annotators[first], second: annotators[second] };
}

/** Every two annotators who share an argument: of the whole dataset, or with one annotator. */
export async function listAnnotatorPairs(
  reading: Reading,
  scope: DatasetNode | AnnotatorNode,
  request: PageRequest & { protocol?: ProtocolOverrides | null; among?: readonly string[] | null },
): Promise<Page<PairOfAnnotators>> {
  const [dataset, from] = scope.kind === 'Dataset' ? [scope] : [scope.dataset, scope];
  const pairs = await annotatorPairs(reading, dataset, request.protocol);
  const chosen = request.among && pairsAmong(pairs, dataset, request.among, from);
  const indexes = from && pairs.indexesWith(from.position);
  return paginate(
    {
      order: 'annotator pairs',
      length: (chosen ?? indexes)?.length ?? pairs.count,
      at: (index) => withNodes(dataset, chosen?.[index] ?? pairs.at(indexes?.[index] ?? index), from),
      sortKey: ({ first, second }) => [first.id, second.id],
    },
    request,
  );
}

function pairsAmong(
  pairs: AnnotatorPairs,
  dataset: DatasetNode,
  keys: readonly string[],
  from?: AnnotatorNode,
): AnnotatorPair[] {
  if (keys.length > LIMITS.groups) {
    throw new KpgraphError('LIMIT_EXCEEDED', `among lists ${keys.length} keys, and the limit is ${LIMITS.groups}.`);
  }
  const positions = [...new Set(keys.map((key) => existingAnnotator(dataset, key).position))].sort((a, b) => a - b);
  const all = from
    ? positions.map((other) => pairs.between(from.position, other))
    : positions.flatMap((first, index) => positions.slice(index + 1).map((second) => pairs.between(first, second)));
  return all.filter(({ sharedJudgments }) => sharedJudgments > 0);
}

function existingAnnotator(dataset: DatasetNode, key: string): AnnotatorNode {
  const annotator = dataset.annotator(key);
  if (annotator) return annotator;
  throw new KpgraphError('NOT_FOUND', `The dataset has no annotator with the key ${quote(key)}.`);
}

export async function pairWith(
  reading: Reading,
  annotator: AnnotatorNode,
  otherKey: string,
  overrides?: ProtocolOverrides | null,
): Promise<PairOfAnnotators> {
  const { dataset } = annotator;
  const other = existingAnnotator(dataset, otherKey);
  const pairs = await annotatorPairs(reading, dataset, overrides);
  return withNodes(dataset, pairs.between(annotator.position, other.position), annotator);
}
