import { Args, Ctx, Resolver, Root } from 'type-graphql';
import type { Exclusion } from '../../domain/labels.js';
import { ExclusionEnum } from '../../schema/enums.js';
import { Judgment } from '../../schema/graph/judgment.js';
import { ProtocolArgs } from '../../schema/labels/protocol.js';
import { exclusionOf } from '../../services/analysis/quality-report.js';
import type { JudgmentNode } from '../../services/graph/judgment-node.js';
import { judgmentOrigin } from '../../services/graph/judgment-origin.js';
import type { Context } from '../context.js';
import { ResolvesNullable } from '../decorators.js';

@Resolver(() => Judgment)
export class JudgmentResolver {
  @ResolvesNullable(() => ExclusionEnum, 'Why it does not count. Null for a valid judgment.')
  exclusion(
    @Ctx() { reading }: Context,
    @Root() judgment: JudgmentNode,
    @Args(() => ProtocolArgs) { protocol }: ProtocolArgs,
  ): Promise<Exclusion | 'REPLACED' | null> {
    return exclusionOf(reading, judgment, protocol);
  }

  @ResolvesNullable(() => String, 'When it was given, in ISO 8601 and UTC. Null if its file did not say.')
  async answeredAt(@Ctx() { reading }: Context, @Root() judgment: JudgmentNode): Promise<string | null> {
    const { time } = await judgmentOrigin(reading, judgment);
    return time === null ? null : new Date(time).toISOString();
  }

  @ResolvesNullable(
    () => String,
    "The platform's id of the answer, or the `requestId` that submitted it. Null without one.",
  )
  async sourceId(@Ctx() { reading }: Context, @Root() judgment: JudgmentNode): Promise<string | null> {
    return (await judgmentOrigin(reading, judgment)).sourceId;
  }
}
