import { PAIR } from '../../domain/labels.js';
import { joinPair } from '../../neural/encoder-settings.js';
import { SeededRandom } from '../../domain/seeded-random.js';
import { labeledArguments } from '../../evaluation/labeled-side.js';
import type { Contest, Example, TrainingBatch } from '../../neural/training/training-batch.js';
import { contestPeers, type Member } from './contest-peers.js';
import { labelsOf, type TrainingSide } from './training-side.js';

/** Bounds a step's memory, whatever the length of the texts. */
const BATCH_TOKENS = 1500;
const BYTES_PER_TOKEN = 4;
/** An undecided pair split its annotators, so it is a near miss and not an unknown. */
const UNDECIDED = { target: 0.4, weight: 0.5 };
const CONTEST_WEIGHT = 0.5;

export interface BatchPlan {
  /** Whether each pair is one input, as for a cross-encoder. */
  readonly joinsPairs: boolean;
  readonly argumentsPerBatch: number;
  readonly maxTokens: number;
  readonly seed: number;
  /** An argument's key points, the most instructive first. Those that do not fit in the batch are dropped. */
  chooseKeyPoints(side: TrainingSide, argument: number): readonly number[];
}

export interface PlannedBatch {
  readonly batch: TrainingBatch;
  readonly side: TrainingSide;
  /** Where the first examples lie in the side's labels. Any others pair two arguments. */
  readonly pairs: readonly number[];
}

/** One epoch. A batch holds arguments of one side, which share their key points. */
export function planBatches(sides: readonly TrainingSide[], plan: BatchPlan): PlannedBatch[] {
  const random = new SeededRandom(plan.seed);
  const batches = sides.flatMap((side) => {
    const order = random.sample(labeledArguments(side));
    // Batches of even size, so that a side's last few arguments do not get a whole step.
    const size = Math.ceil(order.length / Math.ceil(order.length / plan.argumentsPerBatch));
    const drafts = [new BatchDraft(side, plan)];
    for (const argument of order) {
      const keyPoints = plan.chooseKeyPoints(side, argument);
      if (!drafts[drafts.length - 1].hasRoom(argument, keyPoints, size)) drafts.push(new BatchDraft(side, plan));
      drafts[drafts.length - 1].add(argument, keyPoints);
    }
    return drafts.map((draft) => draft.finish()).filter(({ pairs }) => pairs.length > 0);
  });
  return random.sample(batches);
}

class BatchDraft {
  private readonly inputs = new Map<string, number>();
  private readonly examples: Example[] = [];
  private readonly contests: Contest[] = [];
  private readonly pairs: number[] = [];
  private readonly members: Member[] = [];
  private argumentCount = 0;
  private tokens = 0;

  constructor(
    private readonly side: TrainingSide,
    private readonly plan: BatchPlan,
  ) {}

  hasRoom(argument: number, keyPoints: readonly number[], size: number): boolean {
    const needed = new Set(keyPoints.flatMap((keyPoint) => this.inputsOf(argument, keyPoint)));
    return this.argumentCount < size && this.tokens + this.estimateTokens(needed) <= BATCH_TOKENS;
  }

  add(argument: number, keyPoints: readonly number[]): void {
    const labels = labelsOf(this.side, argument);
    const right: number[] = [];
    const wrong: number[] = [];
    for (const keyPoint of keyPoints) {
      if (this.tokens > BATCH_TOKENS) break;
      const label = labels[keyPoint];
      if (label !== PAIR.undecided) (label === PAIR.match ? right : wrong).push(this.examples.length);
      this.pairs.push(argument * labels.length + keyPoint);
      this.examples.push({
        inputs: this.inputsOf(argument, keyPoint).map((input) => this.positionOf(input)),
        ...(label === PAIR.undecided ? UNDECIDED : { target: Number(label === PAIR.match), weight: 1 }),
      });
    }
    if (right.length > 0 && wrong.length > 0) this.contests.push({ right, wrong, weight: CONTEST_WEIGHT });
    this.argumentCount++;
    const input = this.inputs.get(this.side.texts.arguments[argument]);
    if (input !== undefined && !this.plan.joinsPairs) this.members.push({ input, labels });
  }

  /** Turns the sums of the loss into means. */
  finish(): PlannedBatch {
    const mean = <T extends { weight: number }>(terms: T[]): T[] =>
      terms.map((term) => ({ ...term, weight: term.weight / terms.length }));
    const peers = contestPeers(this.members, this.examples.length);
    const batch = {
      inputs: [...this.inputs.keys()],
      examples: [...mean(this.examples), ...peers.examples],
      contests: [...mean(this.contests), ...mean(peers.contests)],
    };
    return { batch, side: this.side, pairs: this.pairs };
  }

  private inputsOf(argument: number, keyPoint: number): string[] {
    const texts = [this.side.texts.arguments[argument], this.side.texts.keyPoints[keyPoint]] as const;
    return this.plan.joinsPairs ? [joinPair(...texts)] : [...texts];
  }

  private positionOf(input: string): number {
    this.tokens += this.estimateTokens([input]);
    if (!this.inputs.has(input)) this.inputs.set(input, this.inputs.size);
    return this.inputs.get(input)!;
  }

  /** Of those that the batch does not have yet. */
  private estimateTokens(inputs: Iterable<string>): number {
    const limit = this.plan.maxTokens * (this.plan.joinsPairs ? 2 : 1);
    return [...inputs]
      .filter((input) => !this.inputs.has(input))
      .reduce((sum, input) => sum + Math.min(limit, 2 + Buffer.byteLength(input) / BYTES_PER_TOKEN), 0);
  }
}
