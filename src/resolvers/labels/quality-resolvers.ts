import { Args, Ctx, Resolver, Root } from 'type-graphql';
import { Dataset } from '../../schema/graph/dataset.js';
import { Annotator } from '../../schema/graph/judgment.js';
import { ProtocolArgs } from '../../schema/labels/protocol.js';
import { AnnotatorQuality, Competence, ConsolidationFit, QualityControl } from '../../schema/labels/quality.js';
import {
  annotatorCompetence,
  annotatorReport,
  type AnnotatorReport,
  modelFit,
  qualityReport,
  type QualityReport,
} from '../../services/analysis/quality-report.js';
import type { DatasetNode } from '../../services/graph/dataset-node.js';
import type { AnnotatorNode } from '../../services/graph/nodes.js';
import type { Context } from '../context.js';
import { Resolves, ResolvesNullable } from '../decorators.js';

@Resolver(() => Dataset)
class DatasetQualityResolver {
  @Resolves(() => QualityControl, 'Which of its judgments count, and why the others do not.')
  qualityControl(
    @Ctx() { reading }: Context,
    @Root() dataset: DatasetNode,
    @Args(() => ProtocolArgs) { protocol }: ProtocolArgs,
  ): Promise<QualityReport> {
    return qualityReport(reading, dataset, protocol);
  }
}

@Resolver(() => QualityControl)
class FitResolver {
  @ResolvesNullable(() => ConsolidationFit, 'How the fit of DAWID_SKENE or MACE went. Null when votes are counted.')
  fit(@Ctx() { reading }: Context, @Root() { dataset, protocol }: QualityReport): Promise<ConsolidationFit | null> {
    return modelFit(reading, dataset, protocol);
  }
}

@Resolver(() => Annotator)
class AnnotatorQualityResolver {
  @Resolves(() => AnnotatorQuality, 'How much and how well they worked, and whether they stay.')
  quality(
    @Ctx() { reading }: Context,
    @Root() annotator: AnnotatorNode,
    @Args(() => ProtocolArgs) { protocol }: ProtocolArgs,
  ): Promise<AnnotatorReport> {
    return annotatorReport(reading, annotator, protocol);
  }
}

@Resolver(() => AnnotatorQuality)
class CompetenceResolver {
  @ResolvesNullable(() => Competence, 'What DAWID_SKENE or MACE learnt about them. Null when votes are counted.')
  fit(@Ctx() { reading }: Context, @Root() report: AnnotatorReport): Promise<Competence | null> {
    return annotatorCompetence(reading, report);
  }
}

export const QUALITY_RESOLVERS = [DatasetQualityResolver, FitResolver, AnnotatorQualityResolver, CompetenceResolver];
