import { ArgsType, Float, ObjectType } from 'type-graphql';
import { connectionOf, pageArgs } from '../connection.js';
import { defineEnum } from '../enums.js';
import { Nullable, Value } from '../fields.js';
import { Argument } from '../graph/argument.js';
import { KeyPoint, Topic } from '../graph/topic.js';
import { BootstrapArgs, Interval } from '../labels/agreement.js';
import { Evaluation, Results } from './evaluation.js';
import { Selection } from './matcher.js';

@ObjectType({ description: 'The results on one topic.' })
export class TopicResults extends Results {
  @Value(() => Topic, 'The topic.')
  topic!: Topic;
}

@ObjectType({ description: 'What a policy achieves at some thresholds, over all labelled arguments.' })
export class CurvePoint extends Selection {
  @Nullable(() => Float, 'From 0 to 1. Null if nothing is selected.')
  precision!: number | null;

  @Nullable(() => Float, 'From 0 to 1. Null without matches.')
  recall!: number | null;

  @Nullable(() => Float, 'From 0 to 1. Null without either.')
  f1!: number | null;
}

@ObjectType({ description: "The paper's Figure 2, for the evaluation's policy." })
export class PrecisionRecallCurve {
  @Value(() => [CurvePoint], 'At most 200, from the highest threshold down. Any upper threshold stays as selected.')
  points!: CurvePoint[];

  @Nullable(
    () => CurvePoint,
    'The best F1 at any thresholds: a ceiling, since it is tuned on these labels. Null without matches or scores.',
  )
  best!: CurvePoint | null;

  @Value(() => CurvePoint, "At the evaluation's thresholds.")
  selected!: CurvePoint;
}

const ResamplingUnit = defineEnum('ResamplingUnit', 'What is drawn at random, with all its pairs.', {
  ARGUMENT: 'Arguments: how sure a result is on these topics.',
  TOPIC: 'Topics: how far it carries over to others. It takes a good many topics.',
});

@ArgsType()
export class ResamplingArgs extends BootstrapArgs {
  @Nullable(() => ResamplingUnit, 'What is drawn.', 'ARGUMENT')
  unit?: keyof typeof ResamplingUnit | null;
}

@ObjectType({ description: 'Bootstrap intervals of the measures over all labelled arguments.' })
export class MetricIntervals {
  @Value(() => Interval, 'Of accuracy.')
  accuracy!: Interval;

  @Value(() => Interval, 'Of precision.')
  precision!: Interval;

  @Value(() => Interval, 'Of recall.')
  recall!: Interval;

  @Value(() => Interval, 'Of F1.')
  f1!: Interval;
}

@ObjectType({ description: 'A paired test of two matchers on the same arguments.' })
export class Difference {
  @Value(() => Evaluation, 'The one given first.')
  first!: Evaluation;

  @Value(() => Evaluation, 'The other.')
  second!: Evaluation;

  @Nullable(() => Float, "The first one's F1 less the second's. Null if either is undefined.")
  f1Difference!: number | null;

  @Value(() => Interval, 'A paired bootstrap interval of that difference.')
  interval!: Interval;

  @Nullable(
    () => Float,
    'Two-sided, by approximate randomisation, and not corrected for other comparisons. Null with the difference.',
  )
  pValue!: number | null;
}

const ErrorKind = defineEnum('ErrorKind', 'How a matcher can be wrong about a pair.', {
  FALSE_MATCH: 'It selects a pair labelled NO_MATCH.',
  MISSED_MATCH: 'It does not select a pair labelled MATCH.',
});

@ObjectType({ description: 'A pair that a matcher gets wrong.' })
export class MatchError {
  @Value(() => Argument, 'The argument.')
  argument!: Argument;

  @Value(() => KeyPoint, 'The key point.')
  keyPoint!: KeyPoint;

  @Nullable(() => Float, "The model's score. Null if it has none.")
  score!: number | null;
}

export const MatchErrorConnection = connectionOf('MatchError', () => MatchError);

@ArgsType()
export class ErrorsArgs extends pageArgs(10) {
  @Value(() => ErrorKind, 'Which mistakes.')
  kind!: keyof typeof ErrorKind;
}
