import { choosesNone } from '../../annotation/quality/verdict.js';
import { FLAG, type Mark } from '../../domain/judgments.js';
import { type Stance, STANCES } from '../../domain/stance.js';
import type { JudgmentTable } from '../../store/read/judgment-table.js';
import type { SideContent } from '../../store/read/read-contents.js';
import type { StoredJudgments } from '../../store/read/read-judgments.js';
import { toGlobalId } from './global-id.js';
import { type AnnotatorNode, ArgumentNode, type KeyPointNode, type SideNode } from './nodes.js';

/** A side with all that it holds. */
export interface LoadedSide {
  side: SideNode;
  content: SideContent;
  judgments: StoredJudgments;
}

/** One row of a side's judgment columns. */
export class JudgmentNode {
  readonly kind = 'Judgment';
  private readonly table: JudgmentTable;

  constructor(
    readonly loaded: LoadedSide,
    /** In the side's replaced judgments, or in its current ones. */
    readonly position: number,
    readonly replaced = false,
  ) {
    this.table = replaced ? loaded.judgments.replaced : loaded.judgments.current;
  }

  /** An argument's current or replaced judgments, in the order in which they were stored. */
  static ofArgument(loaded: LoadedSide, argument: number, replaced = false): JudgmentNode[] {
    const { argumentStart } = replaced ? loaded.judgments.replaced : loaded.judgments.current;
    const length = argumentStart[argument + 1] - argumentStart[argument];
    return Array.from({ length }, (_, index) => new JudgmentNode(loaded, argumentStart[argument] + index, replaced));
  }

  static everOfArgument(loaded: LoadedSide, argument: number): JudgmentNode[] {
    return [...this.ofArgument(loaded, argument, true), ...this.ofArgument(loaded, argument)];
  }

  get id(): number {
    return this.table.ids[this.position];
  }

  get globalId(): string {
    return toGlobalId(this.kind, this.loaded.side.dataset.id, this.argument.row.id, this.id);
  }

  get argument(): ArgumentNode {
    const position = this.table.argument[this.position];
    return new ArgumentNode(this.loaded.side, position, this.loaded.content.arguments[position]);
  }

  get annotator(): AnnotatorNode {
    return this.loaded.side.dataset.annotators[this.table.annotator[this.position]];
  }

  get keyPoints(): KeyPointNode[] {
    const { ticks, tickStart } = this.table;
    const positions = ticks.subarray(tickStart[this.position], tickStart[this.position + 1]);
    return Array.from(positions, (position) => this.loaded.side.keyPoints[position]);
  }

  get offeredKeyPoints(): KeyPointNode[] {
    const offered = this.table.offers[this.table.offer[this.position]];
    return this.loaded.side.keyPoints.filter(({ position }) => offered[position]);
  }

  get noneTicked(): boolean {
    return this.has(FLAG.none);
  }

  /** None was ticked, or nothing was. */
  get none(): boolean {
    return this.noneTicked || choosesNone(this.table, this.position);
  }

  get tickedWithdrawn(): boolean {
    return this.has(FLAG.tickedWithdrawn);
  }

  get stanceAnswer(): Stance | null {
    return STANCES[this.table.stanceAnswer[this.position] - 1] ?? null;
  }

  get mark(): Mark | null {
    if (this.has(FLAG.rejected)) return 'REJECTED';
    return this.has(FLAG.testQuestion) ? 'TEST_QUESTION' : null;
  }

  /** The same annotator's replaced judgments of the argument, other than this one. */
  get history(): JudgmentNode[] {
    return JudgmentNode.ofArgument(this.loaded, this.table.argument[this.position], true).filter(
      ({ annotator, id }) => annotator === this.annotator && id !== this.id,
    );
  }

  private has(flag: number): boolean {
    return (this.table.flags[this.position] & flag) !== 0;
  }
}
