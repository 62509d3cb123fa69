import {
  type Changes,
  compareOutcomes,
  type Outcome,
  type Transition,
} from '../../annotation/labels/compare-outcomes.js';
import { CATEGORIES, type Category, type Exclusion, PAIR_LABELS, type PairLabel } from '../../domain/labels.js';
import { type Protocol, type ProtocolOverrides, resolveProtocol } from '../../domain/protocol.js';
import { runInSlices } from '../../domain/steps.js';
import type { DatasetNode } from '../graph/dataset-node.js';
import { type AnnotatorNode, ArgumentNode, type KeyPointNode, type SideNode } from '../graph/nodes.js';
import type { Reading } from '../graph/reading.js';
import { type Listing, listingOf, type SortKey } from '../listing/paginate.js';
import { perProtocol, protocolKey, qualityControl } from './quality-control.js';
import { labelsOfSides } from './side-labels.js';

interface Change<Name> {
  before: Name;
  after: Name;
}

export type ArgumentChange = Change<Category> & { argument: ArgumentNode };
export type PairChange = Change<PairLabel> & { argument: ArgumentNode; keyPoint: KeyPointNode };
export type AnnotatorChange = Change<Exclusion | null> & { annotator: AnnotatorNode };

export interface ProtocolComparison extends Change<Protocol> {
  categoryTransitions: readonly Transition<Category>[];
  labelTransitions: readonly Transition<PairLabel>[];
  changedArguments: Listing<ArgumentChange>;
  changedPairs: Listing<PairChange>;
  changedAnnotators: Listing<AnnotatorChange>;
}

export async function compareProtocols(
  reading: Reading,
  dataset: DatasetNode,
  overrides: Partial<Change<ProtocolOverrides | null>>,
): Promise<ProtocolComparison> {
  const [before, after] = [overrides.before, overrides.after].map((given) => resolveProtocol(dataset.protocol, given));
  const outcome = async (protocol: Protocol): Promise<Outcome> => ({
    quality: await qualityControl(reading, dataset, protocol),
    labels: await labelsOfSides(reading, dataset.sides, protocol),
  });
  const [old, next, contents] = await Promise.all([
    outcome(before),
    outcome(after),
    Promise.all(dataset.sides.map((side) => reading.content(side))),
  ]);
  const { categories, pairs, annotators } = await perProtocol(
    reading,
    dataset,
    after,
    `comparison:${protocolKey(before)}`,
    () => runInSlices(compareOutcomes(old, next)),
  );
  const argumentAt = (side: SideNode, position: number): ArgumentNode =>
    new ArgumentNode(side, position, contents[side.position].arguments[position]);
  const placeKey = ({ side, row }: ArgumentNode): SortKey => [side.id, row.id];

  return {
    before,
    after,
    categoryTransitions: categories.transitions,
    labelTransitions: pairs.transitions,
    changedArguments: {
      ...listChanges(dataset, categories, (side, position) => ({
        argument: argumentAt(side, position),
        before: CATEGORIES[old.labels[side.position].categories[position]],
        after: CATEGORIES[next.labels[side.position].categories[position]],
      })),
      order: 'changed arguments',
      sortKey: ({ argument }) => placeKey(argument),
    },
    changedPairs: {
      ...listChanges(dataset, pairs, (side, pair) => ({
        argument: argumentAt(side, Math.floor(pair / side.keyPoints.length)),
        keyPoint: side.keyPoints[pair % side.keyPoints.length],
        before: PAIR_LABELS[old.labels[side.position].pairs[pair]],
        after: PAIR_LABELS[next.labels[side.position].pairs[pair]],
      })),
      order: 'changed pairs',
      sortKey: ({ argument, keyPoint }) => [...placeKey(argument), keyPoint.id],
    },
    changedAnnotators: listingOf(
      'changed annotators',
      annotators.map((change) => ({ ...change, annotator: dataset.annotators[change.annotator] })),
      ({ annotator }) => [annotator.id],
    ),
  };
}

/** The sides' changed positions as one list, in the order of the sides' ids. */
function listChanges<T>(
  dataset: DatasetNode,
  { count, positions }: Changes<unknown>,
  describe: (side: SideNode, position: number) => T,
): Pick<Listing<T>, 'length' | 'at'> {
  const sides = dataset.sides.toSorted((a, b) => a.id - b.id);
  return {
    length: count,
    at(index) {
      let side = 0;
      while (index >= positions[sides[side].position].length) index -= positions[sides[side++].position].length;
      return describe(sides[side], positions[sides[side].position][index]);
    },
  };
}
