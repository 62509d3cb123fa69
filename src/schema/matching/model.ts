import { Int, ObjectType } from 'type-graphql';
import type { Policy } from '../../domain/matching.js';
import { defineEnum, PolicyEnum } from '../enums.js';
import { Nullable, Value } from '../fields.js';
import { Results } from './evaluation.js';
import { Selection } from './matcher.js';

const ModelOrigin = defineEnum('ModelOrigin', 'Where a model comes from.', {
  BUILT_IN: 'It comes with kpgraph.',
  TRAINED: '`kpgraph train` made it, and the database holds it.',
  IMPORTED: 'It is a set of imported scores.',
});

@ObjectType({ description: 'One setting of a recipe.' })
export class RecipeSetting {
  @Value(() => String, 'Its name.')
  name!: string;

  @Value(() => String, 'Its value.')
  value!: string;
}

@ObjectType({ description: 'How a model was trained.' })
export class Training {
  @Value(() => String, 'The preset of `kpgraph train`.')
  preset!: string;

  @Nullable(() => String, 'The pretrained encoder; two are joined by " + ". Null without one.')
  base!: string | null;

  @Value(() => [RecipeSetting], 'All that is needed to train it again.')
  recipe!: RecipeSetting[];

  @Value(() => [String], 'The topics that its adapters learnt from; after a refit, all that its origin was fitted on.')
  trainTopics!: string[];

  @Value(() => [String], 'The topics that its head and thresholds were fitted on.')
  devTopics!: string[];
}

@ObjectType({ description: 'Results under one policy.' })
export class PolicyResults {
  @Value(() => PolicyEnum, 'The policy.')
  policy!: Policy;

  @Value(() => Results, 'On test topics, with thresholds from dev topics.')
  results!: Results;
}

@ObjectType({ description: "One fold's model on that fold's test topics." })
export class FoldResults {
  @Value(() => [String], 'The test topics.')
  testTopics!: string[];

  @Value(() => Selection, 'The policy and thresholds that did best on the dev topics.')
  selection!: Selection;

  @Value(() => Results, 'Under that selection.')
  results!: Results;
}

@ObjectType({
  description:
    "What a model's recipe achieved on topics that it had not seen. Ratios are means over folds, and counts are sums.",
})
export class CrossValidation {
  @Value(() => Results, 'With the policy and thresholds that each fold chose on its dev topics.')
  results!: Results;

  @Value(() => [PolicyResults], 'Under each policy.')
  byPolicy!: PolicyResults[];

  @Value(() => [FoldResults], 'Each fold.')
  folds!: FoldResults[];
}

@ObjectType({ description: 'Something that scores how well an argument matches a key point.' })
export class Model {
  @Value(() => String, 'What `MatcherInput.model` takes.')
  name!: string;

  @Value(() => String, 'What it is, and the range of its scores.')
  description!: string;

  @Value(() => ModelOrigin, 'Where it comes from.')
  origin!: keyof typeof ModelOrigin;

  @Value(() => PolicyEnum, 'The policy that applies where none is given.')
  defaultPolicy!: Policy;

  @Value(() => [String], 'The topics whose labels shaped it or its thresholds. `evaluate` leaves them out.')
  fittedTopics!: string[];

  @Nullable(() => Int, 'It reads only this many tokens of a text. Null if it reads all.')
  maxTokens!: number | null;
}
