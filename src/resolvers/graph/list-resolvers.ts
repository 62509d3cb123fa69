import { Args, type ClassType, Ctx, Resolver, Root } from 'type-graphql';
import { Argument, ArgumentConnection, ArgumentsArgs } from '../../schema/graph/argument.js';
import { Dataset } from '../../schema/graph/dataset.js';
import { Annotator, JudgmentConnection, JudgmentsArgs } from '../../schema/graph/judgment.js';
import { Side, Topic } from '../../schema/graph/topic.js';
import type { JudgmentNode } from '../../services/graph/judgment-node.js';
import type { ArgumentNode } from '../../services/graph/nodes.js';
import type { Place } from '../../services/graph/place.js';
import { listArguments } from '../../services/listing/list-arguments.js';
import { type JudgmentScope, listJudgments } from '../../services/listing/list-judgments.js';
import type { Page } from '../../services/listing/paginate.js';
import type { Context } from '../context.js';
import { Resolves } from '../decorators.js';

function argumentsOf(parent: ClassType): ClassType {
  @Resolver(() => parent)
  class ArgumentsResolver {
    @Resolves(() => ArgumentConnection, 'Its arguments.')
    arguments(
      @Ctx() { reading }: Context,
      @Root() place: Place,
      @Args(() => ArgumentsArgs) args: ArgumentsArgs,
    ): Promise<Page<ArgumentNode>> {
      return listArguments(reading, place, args);
    }
  }
  return ArgumentsResolver;
}

function judgmentsOf(parent: ClassType): ClassType {
  @Resolver(() => parent)
  class JudgmentsResolver {
    @Resolves(() => JudgmentConnection, 'The judgments, excluded ones too, by side, argument and order of storing.')
    judgments(
      @Ctx() { reading }: Context,
      @Root() scope: JudgmentScope,
      @Args(() => JudgmentsArgs) args: JudgmentsArgs,
    ): Promise<Page<JudgmentNode>> {
      return listJudgments(reading, scope, args);
    }
  }
  return JudgmentsResolver;
}

export const LIST_RESOLVERS = [
  ...[Dataset, Topic, Side].map(argumentsOf),
  ...[Dataset, Annotator, Argument].map(judgmentsOf),
];
