import type { PairScores, SideTexts } from '../../domain/matching.js';
import { oneAhead } from '../../domain/one-ahead.js';
import { runInSlices, type Steps } from '../../domain/steps.js';
import type { Scorer, ScoringContext } from '../scorer.js';
import { type Embedder, embedInChunks } from './embed-in-chunks.js';
import { zeroScores } from './zero-scores.js';

/** Bounds the vectors that are in memory at once, unless one side alone needs more. */
const GROUP_VECTORS = 2000;

export type Vectors = ReadonlyMap<string, Float32Array>;

/** Writes an argument's score for each key point into the row. */
export type ScoreArgument = (text: string, vector: Float32Array, row: Float64Array) => void;

/** How one side is scored. */
export interface SidePlan {
  /** The texts whose vectors are needed before any argument can be scored. */
  readonly context: readonly string[];
  prepare(vectors: Vectors): Steps<ScoreArgument>;
}

/** Sides whose texts are encoded together, so that small ones still fill the encoder's batches. */
interface Group {
  readonly plans: SidePlan[];
  readonly context: Set<string>;
  readonly rowsByArgument: Map<string, { plan: number; row: Float64Array }[]>;
  vectorCount: number;
}

/** Scores from the vectors of single texts. Only a side's context is kept in memory; its arguments stream past. */
export class VectorScorer implements Scorer {
  constructor(
    private readonly encoder: Embedder,
    private readonly planSide: (side: SideTexts) => SidePlan,
  ) {}

  async score(sides: readonly SideTexts[], context: ScoringContext): Promise<PairScores[]> {
    const results = sides.map(zeroScores);
    const groups = await runInSlices(this.group(sides, results));
    let scorers: ScoreArgument[] = [];
    for await (const { group, vectors, isContext } of oneAhead(this.embed(groups, context))) {
      if (isContext) scorers = await runInSlices(prepare(group, vectors));
      await runInSlices(fillRows(group, scorers, vectors));
    }
    return results;
  }

  /** For each group, the vectors of its whole context, and then those of its other arguments in chunks. */
  private async *embed(
    groups: readonly Group[],
    { embeddings, onProgress }: ScoringContext,
  ): AsyncGenerator<{ group: Group; vectors: Vectors; isContext: boolean }> {
    const total = groups.reduce((sum, group) => sum + group.context.size + countOthers(group), 0);
    let doneBefore = 0;
    const embed = (texts: Iterable<string>): AsyncGenerator<Vectors> =>
      embedInChunks(texts, this.encoder, embeddings, (done) =>
        onProgress?.({ task: 'Encoding texts', done: doneBefore + done, total }),
      );

    for (const group of groups) {
      const context = new Map<string, Float32Array>();
      for await (const vectors of embed(group.context)) vectors.forEach((vector, text) => context.set(text, vector));
      doneBefore += context.size;
      yield { group, vectors: context, isContext: true };
      for await (const vectors of embed(others(group))) yield { group, vectors, isContext: false };
      doneBefore += countOthers(group);
    }
  }

  private *group(sides: readonly SideTexts[], results: readonly PairScores[]): Steps<Group[]> {
    const groups: Group[] = [];
    for (const [index, side] of sides.entries()) {
      const { keyPointCount, scores } = results[index];
      if (scores.length === 0) continue;
      const planned = this.planSide(side);
      if ((groups.at(-1)?.vectorCount ?? Infinity) + planned.context.length > GROUP_VECTORS) {
        groups.push({ plans: [], context: new Set(), rowsByArgument: new Map(), vectorCount: 0 });
      }
      const group = groups[groups.length - 1];
      const plan = group.plans.push(planned) - 1;
      group.vectorCount += planned.context.length;
      for (const text of planned.context) group.context.add(text);
      for (const [argument, text] of side.arguments.entries()) {
        if (!group.rowsByArgument.has(text)) group.rowsByArgument.set(text, []);
        const row = scores.subarray(argument * keyPointCount, (argument + 1) * keyPointCount);
        group.rowsByArgument.get(text)!.push({ plan, row });
        yield;
      }
    }
    return groups;
  }
}

/** The arguments that are not part of a context. */
function* others({ context, rowsByArgument }: Group): Generator<string> {
  for (const text of rowsByArgument.keys()) if (!context.has(text)) yield text;
}

function countOthers({ context, rowsByArgument }: Group): number {
  return rowsByArgument.size - [...context].filter((text) => rowsByArgument.has(text)).length;
}

function* prepare({ plans }: Group, vectors: Vectors): Steps<ScoreArgument[]> {
  const scorers: ScoreArgument[] = [];
  for (const plan of plans) scorers.push(yield* plan.prepare(vectors));
  return scorers;
}

function* fillRows({ rowsByArgument }: Group, scorers: readonly ScoreArgument[], vectors: Vectors): Steps<void> {
  for (const [text, vector] of vectors) {
    for (const { plan, row } of rowsByArgument.get(text) ?? []) {
      scorers[plan](text, vector, row);
      yield;
    }
  }
}
