import { quote } from '../../domain/errors.js';
import { PAIR } from '../../domain/labels.js';
import type { Stance } from '../../domain/stance.js';
import { foldText } from '../../domain/text.js';
import type { AnnotatorRow, TopicRow } from '../../store/read/read-outlines.js';
import { type ArgumentValues, ChangeSet, type KeyPointValues, type SideValues } from '../../store/write/change-set.js';
import { argumentIndex, type ArgumentIndex } from '../graph/argument-index.js';
import type { DatasetNode } from '../graph/dataset-node.js';
import type { LoadedSide } from '../graph/judgment-node.js';
import type { SideNode } from '../graph/nodes.js';
import type { Reading } from '../graph/reading.js';
import type { SideContent } from '../../store/read/read-contents.js';
import type { SideReview } from '../../store/read/read-reviews.js';
import { sideReview } from '../reviewing/side-review.js';

type JudgedSide = LoadedSide & Pick<SideReview, 'corrections'>;

export interface DraftSide extends SideValues {
  topic: TopicRow;
  /** In import order. */
  keyPoints: DraftKeyPoint[];
  /** Null for a side that this write adds. */
  stored: SideNode | null;
}

export interface DraftKeyPoint extends KeyPointValues {
  side: DraftSide;
  /** Its position in the stored side, for as long as what was voted there applies to it. Otherwise null. */
  votedAt: number | null;
}

export interface DraftArgument extends Omit<ArgumentValues, 'side'>, DraftKeyPoint {
  /** Its position in the stored side. Null for one that this write adds. */
  storedAt: number | null;
}

/** A dataset as it will be after a write: the stored revision, with the planned changes on top. */
export class Draft {
  readonly changes = new ChangeSet();
  private readonly topics = new Map<string, TopicRow>();
  private readonly sides = new Map<TopicRow, Partial<Record<Stance, DraftSide>>>();
  /** Null marks a removed key. */
  private readonly keyPoints = new Map<string, DraftKeyPoint | null>();
  private readonly arguments = new Map<string, DraftArgument | null>();
  private readonly annotators = new Map<string, AnnotatorRow>();
  private readonly loadedSides = new Map<SideNode, JudgedSide>();

  private constructor(
    readonly reading: Reading,
    readonly dataset: DatasetNode,
    private readonly index: ArgumentIndex,
    private readonly contents: readonly SideContent[],
  ) {}

  static async of(reading: Reading, dataset: DatasetNode): Promise<Draft> {
    const contents = await Promise.all(dataset.sides.map((side) => reading.content(side)));
    return new Draft(reading, dataset, await argumentIndex(reading, dataset), contents);
  }

  /** Letter case and spacing do not matter. */
  findTopic(text: string): TopicRow | undefined {
    const known = this.topics.get(text) ?? this.topics.get(foldText(text));
    const stored = known ? undefined : this.dataset.topic(text);
    const topic = stored ? { id: stored.id, text: stored.text, split: stored.split } : known;
    if (topic) this.topics.set(text, topic);
    if (stored) this.topics.set(foldText(text), topic!);
    return topic;
  }

  /** Finds the topic, or adds it. */
  topic(text: string): TopicRow {
    const known = this.findTopic(text);
    if (known) return known;
    const topic = { id: 0, text, split: null };
    this.topics.set(foldText(text), topic);
    this.changes.added.topics.push(topic);
    return topic;
  }

  /** Finds the side, or adds it. */
  side(topic: TopicRow, stance: Stance): DraftSide {
    if (!this.sides.has(topic)) this.sides.set(topic, {});
    return (this.sides.get(topic)![stance] ??= this.openSide(topic, stance));
  }

  sideOf(stored: SideNode): DraftSide {
    return this.side(this.topic(stored.topic.text), stored.stance);
  }

  keyPoint(key: string): DraftKeyPoint | undefined {
    const stored = this.dataset.keyPoint(key);
    if (stored) this.sideOf(stored.side);
    return this.keyPoints.get(key) ?? undefined;
  }

  argument(key: string): DraftArgument | undefined {
    const place = this.arguments.has(key) ? undefined : this.index.byKey.get(key);
    if (place) {
      const side = this.dataset.sideById.get(place.sideId)!;
      const row = this.contents[side.position].arguments[place.position];
      const { id, text, inferred, quality, weight, attributes } = row;
      const [votedAt, storedAt] = [place.position, place.position];
      const argument = {
        id,
        side: this.sideOf(side),
        key,
        text,
        inferred,
        quality,
        weight,
        attributes,
        votedAt,
        storedAt,
      };
      this.arguments.set(key, argument);
    }
    return this.arguments.get(key) ?? undefined;
  }

  /** The stored ones, then those added so far. */
  allArguments(): DraftArgument[] {
    const keys = new Set([...this.index.byKey.keys(), ...this.arguments.keys()]);
    return [...keys].flatMap((key) => this.argument(key) ?? []);
  }

  /** Finds the annotator, or adds them. */
  annotator(key: string): AnnotatorRow {
    let annotator = this.annotators.get(key);
    if (!annotator) {
      const stored = this.dataset.annotator(key);
      annotator = { id: stored?.id ?? 0, key, name: stored?.name ?? null, blocked: stored?.blocked ?? false };
      this.annotators.set(key, annotator);
      if (!stored) this.changes.added.annotators.push(annotator);
    }
    return annotator;
  }

  addKeyPoint(values: Omit<DraftKeyPoint, 'id' | 'votedAt'>): DraftKeyPoint {
    const keyPoint = { ...values, id: 0, votedAt: null };
    this.keyPoints.set(keyPoint.key, keyPoint);
    keyPoint.side.keyPoints.push(keyPoint);
    this.changes.added.keyPoints.push(keyPoint);
    return keyPoint;
  }

  addArgument(values: Omit<DraftArgument, 'id' | 'votedAt' | 'storedAt'>): DraftArgument {
    const argument = { ...values, id: 0, votedAt: null, storedAt: null };
    this.arguments.set(argument.key, argument);
    this.changes.added.arguments.push(argument);
    return argument;
  }

  /** A new argument is changed in place; a stored one also has to be written again. */
  updateArgument(argument: DraftArgument, values: Partial<DraftArgument>): void {
    Object.assign(argument, values);
    if (argument.id !== 0) this.changes.updated.arguments.add(argument);
  }

  updateTopic(topic: TopicRow, values: Partial<TopicRow>): void {
    Object.assign(topic, values);
    if (topic.id !== 0) this.changes.updated.topics.add(topic);
  }

  removeKeyPoint(keyPoint: DraftKeyPoint): void {
    this.keyPoints.set(keyPoint.key, null);
    keyPoint.side.keyPoints.splice(keyPoint.side.keyPoints.indexOf(keyPoint), 1);
    this.changes.erased.keyPoints.push(keyPoint);
  }

  removeArgument(argument: DraftArgument): void {
    this.arguments.set(argument.key, null);
    this.changes.erased.arguments.push(argument);
  }

  /** Null where the pair has no published label. */
  storedLabel({ side, votedAt }: DraftArgument, keyPoint: DraftKeyPoint): boolean | null {
    const labels = side.stored && this.contents[side.stored.position].publishedLabels;
    if (!labels || votedAt === null || keyPoint.votedAt === null) return null;
    const label = labels.pairs[votedAt * labels.keyPointCount + keyPoint.votedAt];
    return label === PAIR.undecided ? null : label === PAIR.match;
  }

  /** Must be called for a side before `loadedSide`. */
  async loadJudgments(sides: Iterable<SideNode>): Promise<void> {
    const load = async (side: SideNode): Promise<void> => {
      const [loaded, { corrections }] = await Promise.all([
        this.reading.loadedSide(side),
        sideReview(this.reading, side),
      ]);
      this.loadedSides.set(side, { ...loaded, corrections });
    };
    await Promise.all([...sides].map(load));
  }

  loadedSide(side: SideNode): JudgedSide {
    return this.loadedSides.get(side)!;
  }

  private openSide(topic: TopicRow, stance: Stance): DraftSide {
    const stored =
      topic.id === 0 ? undefined : this.dataset.topic(topic.text)?.sides.find((side) => side.stance === stance);
    const side: DraftSide = { id: stored?.id ?? 0, topic, stance, keyPoints: [], stored: stored ?? null };
    if (!stored) this.changes.added.sides.push(side);
    for (const { id, key, text, inferred, position } of stored?.keyPoints ?? []) {
      const keyPoint = { id, key, text, inferred, side, votedAt: position };
      side.keyPoints.push(keyPoint);
      this.keyPoints.set(key, keyPoint);
    }
    return side;
  }
}

export function describeSide({ topic, stance }: { topic: { text: string }; stance: Stance }): string {
  return stance === 'NONE' ? quote(topic.text) : `${quote(topic.text)} (${stance})`;
}
