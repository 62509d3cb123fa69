import { ArgsType, Float, InputType, ObjectType } from 'type-graphql';
import type { Category } from '../../domain/labels.js';
import type { Stance } from '../../domain/stance.js';
import { connectionOf, PageArgs } from '../connection.js';
import { CategoryEnum, defineEnum, StanceEnum } from '../enums.js';
import { Nullable, Value } from '../fields.js';
import { ProtocolInput } from '../labels/protocol.js';
import { MatcherInput } from '../matching/matcher.js';
import { Node } from './node.js';
import { Side } from './topic.js';

@ObjectType({ description: 'Something known about an argument, such as its year or district.' })
@InputType('AttributeInput', { description: 'The name and value of an attribute.' })
export class Attribute {
  @Value(() => String, "The attribute's name.")
  name!: string;

  @Value(() => String, 'Its value, always as text.')
  value!: string;
}

@ObjectType({ implements: Node, description: 'One argument, comment or survey answer.' })
export class Argument extends Node {
  @Value(() => String, "Your own id for it, unique among the dataset's arguments.")
  key!: string;

  @Value(() => String, 'What it says.')
  text!: string;

  @Value(() => Side, 'Its side.')
  side!: Side;

  @Nullable(() => Float, 'Its imported quality score; higher is better. Null if it has none.')
  quality!: number | null;

  @Nullable(() => Float, 'Its imported survey weight, 0 or more. `Summary.breakdown` uses it. Null if it has none.')
  weight!: number | null;

  @Value(() => [Attribute], 'Its attributes, by name.')
  attributes!: Attribute[];
}

export const ArgumentConnection = connectionOf('Argument', () => Argument);

@InputType({ description: 'Conditions that an argument must all meet.' })
export class ArgumentFilter {
  @Nullable(() => String, 'Its text contains this, whatever the letter case and spacing. No character is special.')
  search?: string | null;

  @Nullable(() => StanceEnum, 'It has this stance.')
  stance?: Stance | null;

  @Nullable(() => String, 'Its topic is in this split.')
  split?: string | null;

  @Nullable(() => CategoryEnum, 'Its labels put it in this category.')
  category?: Category | null;

  @Nullable(() => String, 'It matches the key point with this key: by its labels or, if `matcher` is given, by that.')
  keyPointKey?: string | null;

  @Nullable(
    () => [Attribute],
    'For each name listed, it has one of the values listed. An empty value means that it has none.',
  )
  attributes?: Attribute[] | null;

  @Nullable(() => ProtocolInput, 'The protocol behind `category` and `keyPointKey`.')
  protocol?: ProtocolInput | null;

  @Nullable(() => MatcherInput, 'Lets a model decide `keyPointKey`. Pass `{}` for the default one.')
  matcher?: MatcherInput | null;
}

const ArgumentOrderField = defineEnum('ArgumentOrderField', 'What arguments are ordered by.', {
  IMPORT: 'The order in which they were added.',
  KEY: 'Their keys, with numbers in them by value: arg_2 comes before arg_10.',
  TEXT: 'The first 200 characters of their texts, in lower case, by code point.',
  QUALITY: 'Their quality. Those without one come last in either direction.',
});

const OrderDirection = defineEnum('OrderDirection', 'Which end of an order comes first.', {
  ASC: 'The lowest.',
  DESC: 'The highest.',
});

@InputType({ description: 'An order of arguments. Ties go by import order, in the same direction.' })
export class ArgumentOrder {
  @Value(() => ArgumentOrderField, 'What to order by.')
  field!: keyof typeof ArgumentOrderField;

  @Nullable(() => OrderDirection, 'Which end comes first.', 'ASC')
  direction?: keyof typeof OrderDirection | null;
}

@ArgsType()
export class ArgumentsArgs extends PageArgs {
  @Nullable(() => ArgumentFilter, 'Only the arguments that meet these conditions.')
  filter?: ArgumentFilter | null;

  @Nullable(() => ArgumentOrder, 'By default, import order.')
  orderBy?: ArgumentOrder | null;
}
