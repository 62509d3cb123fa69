import { Arg, Args, Ctx, Resolver, Root } from 'type-graphql';
import type { Stance } from '../../domain/stance.js';
import { PageArgs } from '../../schema/connection.js';
import { StanceEnum } from '../../schema/enums.js';
import { Argument } from '../../schema/graph/argument.js';
import { AttributeValues, Dataset, TopicsArgs } from '../../schema/graph/dataset.js';
import { Annotator, AnnotatorConnection } from '../../schema/graph/judgment.js';
import { KeyPoint, Side, Topic, TopicConnection } from '../../schema/graph/topic.js';
import { attributeCounts } from '../../services/analysis/attribute-counts.js';
import { findArgument } from '../../services/graph/argument-index.js';
import type { DatasetNode } from '../../services/graph/dataset-node.js';
import type { AnnotatorNode, ArgumentNode, KeyPointNode, SideNode, TopicNode } from '../../services/graph/nodes.js';
import { listAnnotators, listTopics } from '../../services/listing/list-outline.js';
import type { Page, PageRequest } from '../../services/listing/paginate.js';
import type { Context } from '../context.js';
import { Resolves, ResolvesNullable, TextArg } from '../decorators.js';

@Resolver(() => Dataset)
export class DatasetResolver {
  @Resolves(() => TopicConnection, 'Its topics, in import order.')
  topics(@Root() dataset: DatasetNode, @Args(() => TopicsArgs) args: TopicsArgs): Page<TopicNode> {
    return listTopics(dataset, args.split, args);
  }

  @ResolvesNullable(() => Topic, 'A topic by its text. Null if there is none.')
  topic(
    @Root() dataset: DatasetNode,
    @TextArg('text', 'Letter case and spacing do not matter.') text: string,
  ): TopicNode | undefined {
    return dataset.topic(text);
  }

  @ResolvesNullable(() => KeyPoint, 'A key point by its key. Null if there is none.')
  keyPoint(
    @Root() dataset: DatasetNode,
    @TextArg('key', "The key point's key.") key: string,
  ): KeyPointNode | undefined {
    return dataset.keyPoint(key);
  }

  @ResolvesNullable(() => Argument, 'An argument by its key. Null if there is none.')
  argument(
    @Ctx() { reading }: Context,
    @Root() dataset: DatasetNode,
    @TextArg('key', "The argument's key.") key: string,
  ): Promise<ArgumentNode | null> {
    return findArgument(reading, dataset, key);
  }

  @Resolves(() => [AttributeValues], 'The attributes that its arguments have, by name.')
  attributes(@Ctx() { reading }: Context, @Root() dataset: DatasetNode): Promise<AttributeValues[]> {
    return attributeCounts(reading, dataset);
  }

  @ResolvesNullable(() => Annotator, 'An annotator by their key. Null if there is none.')
  annotator(
    @Root() dataset: DatasetNode,
    @TextArg('key', "The annotator's key.") key: string,
  ): AnnotatorNode | undefined {
    return dataset.annotator(key);
  }

  @Resolves(() => AnnotatorConnection, 'Its annotators, in the order of their first judgments.')
  annotators(@Root() dataset: DatasetNode, @Args(() => PageArgs) page: PageRequest): Page<AnnotatorNode> {
    return listAnnotators(dataset, page);
  }
}

@Resolver(() => Topic)
export class TopicResolver {
  @ResolvesNullable(() => Side, 'The side with this stance. Null if the topic has none.')
  side(
    @Root() topic: TopicNode,
    @Arg('stance', () => StanceEnum, { description: "The side's stance." }) stance: Stance,
  ): SideNode | undefined {
    return topic.sides.find((side) => side.stance === stance);
  }
}
