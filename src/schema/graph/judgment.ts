import { ArgsType, InputType, ObjectType } from 'type-graphql';
import type { Mark } from '../../domain/judgments.js';
import type { Exclusion } from '../../domain/labels.js';
import type { Stance } from '../../domain/stance.js';
import { connectionOf, PageArgs } from '../connection.js';
import { ExclusionEnum, MarkEnum, StanceEnum } from '../enums.js';
import { Nullable, Value } from '../fields.js';
import { ProtocolInput } from '../labels/protocol.js';
import { Argument } from './argument.js';
import { Node } from './node.js';
import { KeyPoint } from './topic.js';

@ObjectType({ implements: Node, description: 'Someone who judged arguments of a dataset.' })
export class Annotator extends Node {
  @Value(() => String, "Your own id for them, such as the platform's worker id. Unique in the dataset.")
  key!: string;

  @Nullable(() => String, 'A name to show. Null if none was given.')
  name!: string | null;

  @Value(() => Boolean, 'Whether they were blocked by hand, so that none of their judgments count.')
  blocked!: boolean;

  @Value(
    () => Boolean,
    'False if the dataset has a trusted list and they are not on it, which excludes them as blocking does.',
  )
  trusted!: boolean;
}

export const AnnotatorConnection = connectionOf('Annotator', () => Annotator);

@ObjectType({ implements: Node, description: "One annotator's answer for one argument." })
export class Judgment extends Node {
  @Value(() => Annotator, 'Who answered.')
  annotator!: Annotator;

  @Value(() => Argument, 'What they read.')
  argument!: Argument;

  @Value(() => [KeyPoint], 'The key points that they ticked, in import order.')
  keyPoints!: KeyPoint[];

  @Value(() => [KeyPoint], 'The key points that they were shown. It says nothing about any other.')
  offeredKeyPoints!: KeyPoint[];

  @Value(() => Boolean, 'Whether they ticked None, or ticked nothing.')
  none!: boolean;

  @Nullable(() => StanceEnum, 'The stance that they read in the argument: a hidden test. Null if they gave none.')
  stanceAnswer!: Stance | null;

  @Nullable(() => MarkEnum, 'How the platform set it aside. Null for ordinary work.')
  mark!: Mark | null;

  @Value(() => Boolean, 'Whether it is history: a later judgment has taken its place, or its argument was reworded.')
  replaced!: boolean;

  @Value(() => [Judgment], "The same annotator's other, replaced judgments of the argument, in the order of storing.")
  history!: Judgment[];
}

export const JudgmentConnection = connectionOf('Judgment', () => Judgment);

@InputType({ description: 'Conditions that a judgment must all meet.' })
export class JudgmentFilter {
  @Nullable(() => Boolean, 'True for the judgments that count, false for the excluded ones.')
  valid?: boolean | null;

  @Nullable(() => ExclusionEnum, 'It is excluded for this reason. Only REPLACED lists replaced judgments.')
  exclusion?: Exclusion | 'REPLACED' | null;

  @Nullable(() => ProtocolInput, 'The protocol behind the other two.')
  protocol?: ProtocolInput | null;
}

@ArgsType()
export class JudgmentsArgs extends PageArgs {
  @Nullable(() => JudgmentFilter, 'Only the judgments that meet these conditions.')
  filter?: JudgmentFilter | null;
}
