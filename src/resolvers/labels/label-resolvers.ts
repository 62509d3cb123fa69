import { Args, type ClassType, Ctx, Float, Resolver, Root } from 'type-graphql';
import { Argument } from '../../schema/graph/argument.js';
import { Dataset } from '../../schema/graph/dataset.js';
import { Side, Topic } from '../../schema/graph/topic.js';
import { ArgumentLabel, CategoryStats, PairLabelCount } from '../../schema/labels/argument-label.js';
import { ProtocolArgs } from '../../schema/labels/protocol.js';
import { CoveragePoint } from '../../schema/labels/summary.js';
import { argumentLabel, type ArgumentLabel as Label } from '../../services/analysis/argument-label.js';
import { categories, type CategoryRow, pairLabelCounts } from '../../services/analysis/categories.js';
import { coverageCurve } from '../../services/analysis/labeled-summary.js';
import type { ArgumentNode } from '../../services/graph/nodes.js';
import type { Place } from '../../services/graph/place.js';
import type { Context } from '../context.js';
import { Resolves, ResolvesNullable } from '../decorators.js';

@Resolver(() => Argument)
class ArgumentLabelResolver {
  @Resolves(() => ArgumentLabel, 'Which key points people say that it makes.')
  label(
    @Ctx() { reading }: Context,
    @Root() argument: ArgumentNode,
    @Args(() => ProtocolArgs) { protocol }: ProtocolArgs,
  ): Promise<Label> {
    return argumentLabel(reading, argument, protocol);
  }
}

function labelStatisticsOf(parent: ClassType): ClassType {
  @Resolver(() => parent)
  class LabelStatisticsResolver {
    @Resolves(
      () => [CategoryStats],
      "Its arguments by category, as in the paper's Table 3. Empty categories are listed too.",
    )
    categories(
      @Ctx() { reading }: Context,
      @Root() place: Place,
      @Args(() => ProtocolArgs) { protocol }: ProtocolArgs,
    ): Promise<CategoryRow[]> {
      return categories(reading, place, protocol);
    }

    @Resolves(() => [PairLabelCount], 'The pairs of its labelled arguments, by label.')
    pairLabels(
      @Ctx() { reading }: Context,
      @Root() place: Place,
      @Args(() => ProtocolArgs) { protocol }: ProtocolArgs,
    ): Promise<PairLabelCount[]> {
      return pairLabelCounts(reading, place, protocol);
    }

    @Resolves(
      () => [CoveragePoint],
      "The paper's Figure 1: the mean curve of its labelled sides. Empty if it has none.",
    )
    coverageCurve(
      @Ctx() { reading }: Context,
      @Root() place: Place,
      @Args(() => ProtocolArgs) { protocol }: ProtocolArgs,
    ): Promise<CoveragePoint[]> {
      return coverageCurve(reading, place, protocol);
    }
  }
  return LabelStatisticsResolver;
}

@Resolver(() => CategoryStats)
class CategoryMeansResolver {
  @ResolvesNullable(() => Float, 'Over its arguments that have a quality. Null if none has.')
  async meanQuality(@Root() row: CategoryRow): Promise<number | null> {
    return (await row.means()).meanQuality;
  }

  @ResolvesNullable(
    () => Float,
    'Words and numbers per argument; punctuation does not count. Null for an empty category.',
  )
  async meanTokens(@Root() row: CategoryRow): Promise<number | null> {
    return (await row.means()).meanTokens;
  }

  @ResolvesNullable(() => Float, 'Sentences per argument. Null for an empty category.')
  async meanSentences(@Root() row: CategoryRow): Promise<number | null> {
    return (await row.means()).meanSentences;
  }
}

export const LABEL_RESOLVERS = [
  ArgumentLabelResolver,
  CategoryMeansResolver,
  ...[Dataset, Topic, Side].map(labelStatisticsOf),
];
