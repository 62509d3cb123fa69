import { ObjectType } from 'type-graphql';
import type { Stance } from '../../domain/stance.js';
import { connectionOf } from '../connection.js';
import { StanceEnum } from '../enums.js';
import { Nullable, Value } from '../fields.js';
import { Dataset } from './dataset.js';
import { Node } from './node.js';

@ObjectType({ implements: Node, description: 'A debatable statement, or a survey question.' })
export class Topic extends Node {
  @Value(() => String, 'Unique in the dataset, whatever its letter case and spacing.')
  text!: string;

  @Nullable(() => String, 'Such as "train", "dev" or "test". Null if it has none.')
  split!: string | null;

  @Value(() => Dataset, 'The dataset that holds it.')
  dataset!: Dataset;

  @Value(() => [Side], 'Its sides, in the order PRO, CON, NONE.')
  sides!: Side[];
}

export const TopicConnection = connectionOf('Topic', () => Topic);

@ObjectType({
  implements: Node,
  description: 'One topic and one stance. An argument is only ever matched to key points of its own side.',
})
export class Side extends Node {
  @Value(() => Topic, 'Its topic.')
  topic!: Topic;

  @Value(() => StanceEnum, 'Its stance.')
  stance!: Stance;

  @Value(() => [KeyPoint], 'Its key points, in import order.')
  keyPoints!: KeyPoint[];
}

@ObjectType({ implements: Node, description: 'A short sentence that many arguments of a side express.' })
export class KeyPoint extends Node {
  @Value(() => String, "Your own id for it, unique among the dataset's key points.")
  key!: string;

  @Value(() => String, 'The sentence.')
  text!: string;

  @Value(() => Side, 'Its side.')
  side!: Side;
}
