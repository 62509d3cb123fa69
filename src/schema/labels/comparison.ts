import { ArgsType, Int, ObjectType } from 'type-graphql';
import type { Category, Exclusion, PairLabel } from '../../domain/labels.js';
import { connectionOf } from '../connection.js';
import { CategoryEnum, ExclusionEnum, PairLabelEnum } from '../enums.js';
import { Nullable, Value } from '../fields.js';
import { Argument } from '../graph/argument.js';
import { Annotator } from '../graph/judgment.js';
import { KeyPoint } from '../graph/topic.js';
import { Protocol, ProtocolInput } from './protocol.js';

@ObjectType()
abstract class CategoryChange {
  @Value(() => CategoryEnum, 'The category under the first protocol.')
  before!: Category;

  @Value(() => CategoryEnum, 'The category under the second.')
  after!: Category;
}

@ObjectType()
abstract class LabelChange {
  @Value(() => PairLabelEnum, 'The label under the first protocol.')
  before!: PairLabel;

  @Value(() => PairLabelEnum, 'The label under the second.')
  after!: PairLabel;
}

@ObjectType({ description: 'How many arguments move from one category to another.' })
export class CategoryTransition extends CategoryChange {
  @Value(() => Int, 'The arguments that do.')
  count!: number;
}

@ObjectType({ description: 'How many pairs move from one label to another.' })
export class LabelTransition extends LabelChange {
  @Value(() => Int, 'The pairs that do.')
  count!: number;
}

@ObjectType({ description: 'An argument whose category changes.' })
export class ArgumentChange extends CategoryChange {
  @Value(() => Argument, 'The argument.')
  argument!: Argument;
}

@ObjectType({ description: 'A pair whose label changes.' })
export class PairChange extends LabelChange {
  @Value(() => Argument, 'The argument.')
  argument!: Argument;

  @Value(() => KeyPoint, 'The key point.')
  keyPoint!: KeyPoint;
}

@ObjectType({ description: 'An annotator whose exclusion changes.' })
export class AnnotatorChange {
  @Value(() => Annotator, 'The annotator.')
  annotator!: Annotator;

  @Nullable(() => ExclusionEnum, 'Why the first protocol excludes them. Null if they stay.')
  before!: Exclusion | null;

  @Nullable(() => ExclusionEnum, 'Why the second does. Null if they stay.')
  after!: Exclusion | null;
}

export const ArgumentChangeConnection = connectionOf('ArgumentChange', () => ArgumentChange);
export const PairChangeConnection = connectionOf('PairChange', () => PairChange);
export const AnnotatorChangeConnection = connectionOf('AnnotatorChange', () => AnnotatorChange);

@ObjectType({ description: 'What changes from one protocol to another.' })
export class ProtocolComparison {
  @Value(() => Protocol, 'The first protocol.')
  before!: Protocol;

  @Value(() => Protocol, 'The second.')
  after!: Protocol;

  @Value(() => [CategoryTransition], 'Each change of category that occurs, the most frequent first.')
  categoryTransitions!: CategoryTransition[];

  @Value(() => [LabelTransition], 'Each change of label that occurs, the most frequent first.')
  labelTransitions!: LabelTransition[];
}

@ArgsType()
export class ComparisonArgs {
  @Nullable(() => ProtocolInput, 'Overrides that give the first protocol. By default it is the saved one.')
  before?: ProtocolInput | null;

  @Value(() => ProtocolInput, 'Overrides of the saved protocol that give the second.')
  after!: ProtocolInput;
}
