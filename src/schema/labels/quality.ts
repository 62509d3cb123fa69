import { Float, Int, ObjectType } from 'type-graphql';
import type { Exclusion } from '../../domain/labels.js';
import type { Consolidation } from '../../domain/protocol.js';
import { ConsolidationEnum, ExclusionEnum } from '../enums.js';
import { Nullable, Value } from '../fields.js';
import { Statistic } from './agreement.js';
import { Protocol } from './protocol.js';

@ObjectType({ description: 'What one step of quality control removes.' })
export class ExclusionCount {
  @Value(() => ExclusionEnum, 'The step.')
  reason!: Exclusion;

  @Value(() => Int, 'The judgments for which it is the first reason.')
  judgments!: number;

  @Nullable(() => Int, 'The annotators whom it excludes. Null for a step that looks at single judgments.')
  annotators!: number | null;
}

@ObjectType({ description: "A dataset's judgments under one protocol." })
export class QualityControl {
  @Value(() => Protocol, 'The settings that were applied.')
  protocol!: Protocol;

  @Value(() => Int, 'All judgments but replaced ones.')
  judgments!: number;

  @Value(() => Int, 'Those that no step excludes.')
  validJudgments!: number;

  @Value(() => Int, 'Arguments with at least `minJudgments` valid judgments.')
  labeledArguments!: number;

  @Value(() => [ExclusionCount], 'Every step, in the order in which they apply.')
  exclusions!: ExclusionCount[];

  @Nullable(
    () => String,
    'Why the judgments label nothing, and which setting to change. Null if they label something, or there are none.',
  )
  diagnosis!: string | null;
}

@ObjectType({ description: 'How the fit of Dawid-Skene or MACE went.' })
export class ConsolidationFit {
  @Value(() => ConsolidationEnum, 'The model.')
  method!: Consolidation;

  @Value(() => Int, 'The rounds that were run.')
  iterations!: number;

  @Value(() => Boolean, 'Whether the last round moved no posterior by more than 0.0001. If not, raise `maxIterations`.')
  converged!: boolean;

  @Value(() => Float, 'The most that the last round moved a posterior.')
  lastChange!: number;
}

@ObjectType({
  description: 'What Dawid-Skene or MACE learnt about an annotator. All is null for one without valid decisions.',
})
export class Competence {
  @Nullable(
    () => Float,
    'From 0 to 1. DAWID_SKENE: the expected share of right decisions. MACE: the chance of not guessing.',
  )
  competence!: number | null;

  @Nullable(() => Float, 'The chance of ticking a true match, from 0 to 1. Null under MACE.')
  sensitivity!: number | null;

  @Nullable(() => Float, 'The chance of leaving a true non-match unticked, from 0 to 1. Null under MACE.')
  specificity!: number | null;
}

@ObjectType({ description: "An annotator's work under one protocol." })
export class AnnotatorQuality {
  @Value(() => Int, 'All their judgments but replaced ones.')
  judgments!: number;

  @Value(() => Int, 'Those that count.')
  validJudgments!: number;

  @Value(() => Int, 'Their yes-or-no decisions, outside rejected work and test questions.')
  decisions!: number;

  @Nullable(() => Float, 'The share of those decisions that are ticks, from 0 to 1. Null without any.')
  tickRate!: number | null;

  @Nullable(() => Float, 'The share of their ordinary judgments that choose None, from 0 to 1. Null without any.')
  noneRate!: number | null;

  @Nullable(() => Float, 'The share of their ordinary judgments that tick both None and a key point. Null without any.')
  illegalChoiceRate!: number | null;

  @Value(() => Int, 'Their stance answers, outside rejected, test and blocked work.')
  stanceAnswers!: number;

  @Value(() => Int, 'Those that are wrong.')
  stanceErrors!: number;

  @Nullable(() => Float, '`stanceErrors` over `stanceAnswers`, from 0 to 1; lower is better. Null without answers.')
  stanceErrorRate!: number | null;

  @Value(() => Statistic, "Annotator-κ: the mean of Cohen's κ with their partners, from -1 to 1; higher is better.")
  kappa!: Statistic;

  @Value(() => Int, 'Annotators with whom they share at least `minSharedJudgments` arguments, and a defined κ.')
  partners!: number;

  @Nullable(() => ExclusionEnum, 'Why none of their judgments count. Null if they stay.')
  exclusion!: Exclusion | null;
}
