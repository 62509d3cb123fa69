import { isDeepStrictEqual } from 'node:util';
import { PAPER_PROTOCOL, type Protocol } from '../../domain/protocol.js';
import { STANCES } from '../../domain/stance.js';
import { foldText } from '../../domain/text.js';
import { withoutAddress } from '../../formats/personal-data.js';
import type { Outline, SideRow } from '../../store/read/read-outlines.js';
import { toGlobalId } from './global-id.js';
import { AnnotatorNode, apartFromJudgments, KeyPointNode, SideNode, TopicNode } from './nodes.js';
import { watched } from './watch.js';

export interface Counts {
  topics: number;
  keyPoints: number;
  arguments: number;
  annotators: number;
  judgments: number;
  publishedLabels: number;
}

const BYTES_PER_NODE = 300;

/** One revision of a dataset, linked into a graph. It never changes. A `Reading` fetches what hangs below its sides. */
export class DatasetNode {
  readonly kind = 'Dataset';
  readonly id: number;
  readonly name: string;
  readonly description: string | null;
  readonly defaultModel: string | null;
  /** Two nodes of a dataset that have the same one differ in nothing but their judgments. */
  readonly basis: number;
  /** The last revision that changed a topic, a key point, an argument or a published label. */
  readonly contentRevision: number;
  readonly protocol: Protocol;
  readonly trustedAnnotators: readonly string[] | null;
  readonly topics: readonly TopicNode[];
  /** By topic, and within a topic PRO, CON, NONE. */
  readonly sides: readonly SideNode[];
  readonly keyPoints: readonly KeyPointNode[];
  readonly annotators: readonly AnnotatorNode[];
  readonly sideById: ReadonlyMap<number, SideNode>;
  readonly byteSize: number;
  private readonly totals: Counts;
  private topicByText?: Map<string, TopicNode>;
  private keyPointByKey?: Map<string, KeyPointNode>;
  private annotatorByKey?: Map<string, AnnotatorNode>;
  private annotatorPositionById?: Map<number, number>;

  /** Only for loading the next revision. */
  readonly unwatched: Outline;

  constructor(outline: Outline, earlier?: DatasetNode) {
    this.unwatched = outline;
    this.id = outline.id;
    this.name = outline.name;
    this.description = outline.description;
    this.defaultModel = outline.defaultModel;
    this.basis = earlier && differOnlyInJudgments(earlier.unwatched, outline) ? earlier.basis : outline.revision;
    this.protocol = { ...PAPER_PROTOCOL, ...outline.protocol };
    this.trustedAnnotators = outline.trustedAnnotators;
    this.topics = outline.topics.map((row) => new TopicNode(this, row));
    const topicById = new Map(this.topics.map((topic) => [topic.id, topic]));
    this.sides = outline.sides
      .toSorted((a, b) => a.topicId - b.topicId || STANCES.indexOf(a.stance) - STANCES.indexOf(b.stance))
      .map((row, position) => new SideNode(topicById.get(row.topicId)!, position, row));
    for (const side of this.sides) side.topic.sides.push(side);
    this.contentRevision = this.sides.reduce(
      (latest, side) => Math.max(latest, side.contentRevision),
      outline.outlineRevision,
    );
    this.sideById = new Map(this.sides.map((side) => [side.id, side]));
    this.keyPoints = outline.keyPoints.map((row) => {
      const side = this.sideById.get(row.sideId)!;
      const keyPoint = new KeyPointNode(side, side.keyPoints.length, row);
      side.keyPoints.push(keyPoint);
      return keyPoint;
    });
    const trusted = outline.trustedAnnotators && new Set(outline.trustedAnnotators);
    this.annotators = outline.annotators.map(
      (row, position) => new AnnotatorNode(this, position, row, trusted?.has(row.key) ?? true),
    );
    this.totals = {
      topics: this.topics.length,
      keyPoints: this.keyPoints.length,
      arguments: this.sides.reduce((sum, side) => sum + side.argumentCount, 0),
      annotators: this.annotators.length,
      judgments: outline.sides.reduce((sum, side) => sum + side.judgmentCount, 0),
      publishedLabels: this.sides.reduce((sum, side) => sum + side.labelCount, 0),
    };
    this.byteSize = [...this.topics, ...this.keyPoints].reduce(
      (sum, { text }) => sum + BYTES_PER_NODE + 2 * text.length,
      BYTES_PER_NODE * (this.sides.length + this.annotators.length),
    );
  }

  get revision(): number {
    return this.outline.revision;
  }

  get outline(): Outline {
    return watched(this.unwatched);
  }

  get counts(): Counts {
    return watched(this.totals);
  }

  get globalId(): string {
    return toGlobalId(this.kind, this.id);
  }

  /** Letter case and spacing do not matter. */
  topic(text: string): TopicNode | undefined {
    this.topicByText ??= new Map(this.topics.map((topic) => [foldText(topic.text), topic]));
    return this.topicByText.get(foldText(text));
  }

  keyPoint(key: string): KeyPointNode | undefined {
    this.keyPointByKey ??= new Map(this.keyPoints.map((keyPoint) => [keyPoint.key, keyPoint]));
    return this.keyPointByKey.get(key);
  }

  /** An e-mail address finds the pseudonym that it was stored under. */
  annotator(key: string): AnnotatorNode | undefined {
    this.annotatorByKey ??= new Map(this.annotators.map((annotator) => [annotator.key, annotator]));
    return this.annotatorByKey.get(key) ?? this.annotatorByKey.get(withoutAddress(key));
  }

  get annotatorPosition(): ReadonlyMap<number, number> {
    return (this.annotatorPositionById ??= new Map(this.annotators.map(({ id }, position) => [id, position])));
  }
}

/** The rows and lists that have not changed are mostly the same objects, which makes this quick. */
function differOnlyInJudgments(a: Outline, b: Outline): boolean {
  const isSame = (side: SideRow, other: SideRow): boolean =>
    side === other || isDeepStrictEqual(apartFromJudgments(side), apartFromJudgments(other));
  return (
    isDeepStrictEqual({ ...a, revision: 0, sides: a.sides.length }, { ...b, revision: 0, sides: b.sides.length }) &&
    a.sides.every((side, index) => isSame(side, b.sides[index]))
  );
}
