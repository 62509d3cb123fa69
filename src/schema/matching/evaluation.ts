import { ArgsType, Float, Int, ObjectType } from 'type-graphql';
import { Nullable, Value } from '../fields.js';
import { ProtocolArgs } from '../labels/protocol.js';
import { MATCHER_ARGUMENT, MatcherInput, Selection } from './matcher.js';
import { LIMITS } from '../../domain/limits.js';

@ObjectType({ description: 'Measures of the match class over decided pairs, each from 0 to 1; higher is better.' })
export class Metrics {
  @Value(() => Int, 'The pairs labelled MATCH or NO_MATCH.')
  pairs!: number;

  @Nullable(() => Float, 'The share of them that the matcher gets right. Null without pairs.')
  accuracy!: number | null;

  @Nullable(() => Float, 'The share of selected pairs that are matches. Null if none is selected.')
  precision!: number | null;

  @Nullable(() => Float, 'The share of matches that are selected. Null without matches.')
  recall!: number | null;

  @Nullable(() => Float, 'Twice the selected matches, over selected pairs plus matches. Null without either.')
  f1!: number | null;
}

@ObjectType({ description: 'How well selected pairs agree with labels.' })
export class Results {
  @Value(() => Int, 'Pairs of labelled arguments that have no score, and so are never selected.')
  unscoredPairs!: number;

  @Value(() => Metrics, 'Over all labelled arguments.')
  all!: Metrics;

  @Value(() => Metrics, 'Over the arguments with one matching key point.')
  single!: Metrics;

  @Value(() => Metrics, 'Over those with several.')
  multiple!: Metrics;

  @Value(() => Metrics, 'Over those with none, for which only accuracy is defined.')
  none!: Metrics;

  @Nullable(
    () => Float,
    "The KPA 2021 shared task's mAP, with undecided pairs wrong. From 0 to 1. Null if no side has two labelled arguments.",
  )
  strictMap!: number | null;

  @Nullable(() => Float, 'The same, with undecided pairs right.')
  relaxedMap!: number | null;
}

@ObjectType({
  description: "A matcher against a dataset's labels. It selects among all key points before any label is seen.",
})
export class Evaluation extends Results {
  @Value(() => String, "The model's name.")
  model!: string;

  @Value(() => Selection, 'The policy and thresholds that were applied.')
  selection!: Selection;

  @Value(() => Boolean, "Whether they were tuned on this dataset's dev split, which then counts as fitted on.")
  isTunedOnDev!: boolean;

  @Value(() => Int, 'The labelled topics that were evaluated.')
  topics!: number;

  @Value(() => Int, 'The labelled topics that were left out because a model was fitted on them.')
  fittedTopicsLeftOut!: number;

  @Value(
    () => [String],
    'Why these figures should not be taken at face value, such as fitted topics among them. Usually empty.',
  )
  warnings!: string[];
}

@ObjectType({ description: 'Matchers side by side, on the topics that none of them was fitted on.' })
export class MatcherComparison {
  @Value(() => [Evaluation], 'One for each matcher, in order.')
  evaluations!: Evaluation[];
}

@ArgsType()
abstract class EvaluationArgs extends ProtocolArgs {
  @Nullable(() => String, 'Only the topics of this split.')
  split?: string | null;

  @Nullable(
    () => Boolean,
    'Tunes thresholds, and the policy if none is given, on the dev split. A model without thresholds always is.',
    false,
  )
  tune?: boolean | null;

  @Nullable(() => Boolean, 'Also evaluates on the topics that a model was fitted on, which flatters it.', false)
  includeFittedTopics?: boolean | null;
}

@ArgsType()
export class EvaluateArgs extends EvaluationArgs {
  @Nullable(() => MatcherInput, MATCHER_ARGUMENT)
  matcher?: MatcherInput | null;
}

@ArgsType()
export class CompareMatchersArgs extends EvaluationArgs {
  @Value(
    () => [MatcherInput],
    `At most ${LIMITS.comparedMatchers}: different models, or one model under different policies.`,
  )
  matchers!: MatcherInput[];
}
