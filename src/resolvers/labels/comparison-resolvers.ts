import { Args, Ctx, Resolver, Root } from 'type-graphql';
import { PageArgs } from '../../schema/connection.js';
import { Dataset } from '../../schema/graph/dataset.js';
import * as types from '../../schema/labels/comparison.js';
import {
  type AnnotatorChange,
  type ArgumentChange,
  compareProtocols,
  type PairChange,
  type ProtocolComparison,
} from '../../services/analysis/compare-protocols.js';
import type { DatasetNode } from '../../services/graph/dataset-node.js';
import { type Page, type PageRequest, paginate } from '../../services/listing/paginate.js';
import type { Context } from '../context.js';
import { Resolves } from '../decorators.js';

@Resolver(() => Dataset)
class CompareProtocolsResolver {
  @Resolves(() => types.ProtocolComparison, 'Which labels and annotators change from one protocol to another.')
  compareProtocols(
    @Ctx() { reading }: Context,
    @Root() dataset: DatasetNode,
    @Args(() => types.ComparisonArgs) args: types.ComparisonArgs,
  ): Promise<ProtocolComparison> {
    return compareProtocols(reading, dataset, args);
  }
}

@Resolver(() => types.ProtocolComparison)
class ChangesResolver {
  @Resolves(() => types.ArgumentChangeConnection, 'The arguments whose category changes, by side.')
  arguments(@Root() comparison: ProtocolComparison, @Args(() => PageArgs) page: PageRequest): Page<ArgumentChange> {
    return paginate(comparison.changedArguments, page);
  }

  @Resolves(() => types.PairChangeConnection, 'The pairs whose label changes, by side.')
  pairs(@Root() comparison: ProtocolComparison, @Args(() => PageArgs) page: PageRequest): Page<PairChange> {
    return paginate(comparison.changedPairs, page);
  }

  @Resolves(() => types.AnnotatorChangeConnection, 'The annotators whose exclusion changes.')
  annotators(@Root() comparison: ProtocolComparison, @Args(() => PageArgs) page: PageRequest): Page<AnnotatorChange> {
    return paginate(comparison.changedAnnotators, page);
  }
}

export const COMPARISON_RESOLVERS = [CompareProtocolsResolver, ChangesResolver];
