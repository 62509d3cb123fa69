import type { DatasetNode } from './dataset-node.js';
import type { SideNode, TopicNode } from './nodes.js';

/** Something that is made of sides. */
export type Place = DatasetNode | TopicNode | SideNode;

export function placeOf(place: Place): { dataset: DatasetNode; sides: readonly SideNode[] } {
  return {
    dataset: place.kind === 'Dataset' ? place : place.dataset,
    sides: place.kind === 'Side' ? [place] : place.sides,
  };
}
