import type { Stance } from '../../domain/stance.js';
import type { ArgumentRow } from '../../store/read/read-contents.js';
import type { AnnotatorRow, KeyPointRow, SideRow, TopicRow } from '../../store/read/read-outlines.js';
import type { DatasetNode } from './dataset-node.js';
import { toGlobalId } from './global-id.js';
import { watched } from './watch.js';

export class TopicNode {
  readonly kind = 'Topic';
  readonly id: number;
  readonly text: string;
  readonly split: string | null;
  readonly sides: SideNode[] = [];

  constructor(
    readonly dataset: DatasetNode,
    row: TopicRow,
  ) {
    this.id = row.id;
    this.text = row.text;
    this.split = row.split;
  }

  get globalId(): string {
    return toGlobalId(this.kind, this.dataset.id, this.id);
  }
}

/** What a write of judgments leaves as it was. */
export function apartFromJudgments(row: SideRow): Partial<SideRow> {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  const { judgmentRevision, judgmentCount, recentJudgments, ...rest } = row;
  return rest;
}

export class SideNode implements SideRow {
  readonly kind = 'Side';
  readonly id!: number;
  readonly topicId!: number;
  readonly stance!: Stance;
  readonly contentRevision!: number;
  readonly reviewRevision!: number;
  readonly argumentCount!: number;
  readonly labelCount!: number;
  readonly dataset: DatasetNode;
  readonly keyPoints: KeyPointNode[] = [];

  constructor(
    readonly topic: TopicNode,
    /** In `DatasetNode.sides`. */
    readonly position: number,
    /** Only for loading its judgments, and for checking kept responses. */
    readonly unwatched: SideRow,
  ) {
    Object.assign(this, apartFromJudgments(unwatched));
    this.dataset = topic.dataset;
  }

  get judgmentRevision(): number {
    return watched(this.unwatched.judgmentRevision);
  }

  get judgmentCount(): number {
    return watched(this.unwatched.judgmentCount);
  }

  get recentJudgments(): SideRow['recentJudgments'] {
    return watched(this.unwatched.recentJudgments);
  }

  get hasJudgments(): boolean {
    return this.judgmentCount > 0;
  }

  get hasPublishedLabels(): boolean {
    return this.labelCount > 0;
  }

  get globalId(): string {
    return toGlobalId(this.kind, this.dataset.id, this.id);
  }
}

export class KeyPointNode {
  readonly kind = 'KeyPoint';
  readonly id: number;
  readonly key: string;
  readonly text: string;
  readonly inferred: boolean;

  constructor(
    readonly side: SideNode,
    /** In the side. */
    readonly position: number,
    row: KeyPointRow,
  ) {
    this.id = row.id;
    this.key = row.key;
    this.text = row.text;
    this.inferred = row.inferred;
  }

  get globalId(): string {
    return toGlobalId(this.kind, this.side.dataset.id, this.id);
  }
}

export class ArgumentNode {
  readonly kind = 'Argument';

  constructor(
    readonly side: SideNode,
    /** In the side. */
    readonly position: number,
    readonly row: ArgumentRow,
  ) {}

  get globalId(): string {
    return toGlobalId(this.kind, this.side.dataset.id, this.row.id);
  }

  get key(): string {
    return this.row.key;
  }

  get text(): string {
    return this.row.text;
  }

  get quality(): number | null {
    return this.row.quality;
  }

  get weight(): number | null {
    return this.row.weight;
  }

  get attributes(): { name: string; value: string }[] {
    return this.row.attributes.map(([name, value]) => ({ name, value }));
  }
}

export class AnnotatorNode {
  readonly kind = 'Annotator';
  readonly id: number;
  readonly key: string;
  readonly name: string | null;
  readonly blocked: boolean;

  constructor(
    readonly dataset: DatasetNode,
    /** In `DatasetNode.annotators`. */
    readonly position: number,
    row: AnnotatorRow,
    /** On the dataset's trusted list, or there is no list. */
    readonly trusted: boolean,
  ) {
    this.id = row.id;
    this.key = row.key;
    this.name = row.name;
    this.blocked = row.blocked;
  }

  get globalId(): string {
    return toGlobalId(this.kind, this.dataset.id, this.id);
  }
}
