import { Args, Ctx, Resolver, Root } from 'type-graphql';
import { Dataset } from '../../schema/graph/dataset.js';
import { EvaluateArgs, Evaluation } from '../../schema/matching/evaluation.js';
import type { DatasetNode } from '../../services/graph/dataset-node.js';
import { evaluate, type EvaluationReport } from '../../services/prediction/evaluate.js';
import type { Context } from '../context.js';
import { Resolves } from '../decorators.js';

@Resolver(() => Dataset)
class EvaluateResolver {
  @Resolves(
    () => Evaluation,
    "Scores one matcher, with the thresholds given or the model's own, against this dataset's labels.",
  )
  evaluate(
    @Ctx() { reading }: Context,
    @Root() dataset: DatasetNode,
    @Args(() => EvaluateArgs) args: EvaluateArgs,
  ): Promise<EvaluationReport> {
    return evaluate(reading, dataset, args);
  }
}

export const EVALUATION_RESOLVERS = [EvaluateResolver];
