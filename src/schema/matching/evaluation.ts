import { ArgsType, Float, Int, ObjectType } from 'type-graphql';
import { Nullable, Value } from '../fields.js';
import { PROTOCOL_ARGUMENT, ProtocolInput } from '../labels/protocol.js';
import { MatcherArgs, Selection } from './matcher.js';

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

@ObjectType({
  description: "A matcher against a dataset's labels. It selects among all key points before any label is seen.",
})
export class Evaluation {
  @Value(() => String, "The model's name.")
  model!: string;

  @Value(() => Selection, 'The policy and thresholds that were applied.')
  selection!: Selection;

  @Value(() => Int, 'The labelled topics that were evaluated.')
  topics!: number;

  @Value(() => Int, 'The labelled topics that were left out because the model was fitted on them.')
  fittedTopicsLeftOut!: number;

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

@ArgsType()
export class EvaluateArgs extends MatcherArgs {
  @Nullable(() => ProtocolInput, PROTOCOL_ARGUMENT)
  protocol?: ProtocolInput | null;

  @Nullable(() => String, 'Only the topics of this split.')
  split?: string | null;

  @Nullable(() => Boolean, 'Also evaluates on the topics that the model was fitted on, which flatters it.', false)
  includeFittedTopics?: boolean | null;
}
