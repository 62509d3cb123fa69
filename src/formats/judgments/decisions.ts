import { quote } from '../../domain/errors.js';
import { describePlace, errorAt, type JudgmentRecord } from '../../domain/records.js';
import type { Steps } from '../../domain/steps.js';
import { foldText } from '../../domain/text.js';
import { toAnswer } from './answer-reader.js';
import type { Vocabulary } from './vocabulary.js';

interface Gathered {
  judgment: JudgmentRecord;
  verdicts: Map<string, { isTicked: boolean; time: number | null }>;
}

/** Gathers yes-or-no decisions on single key points, from all files of an import, into judgments. */
export class Decisions {
  private readonly gathered = new Map<string, Gathered>();

  /** Takes one row, as a judgment without answers. Returns whether it is the first, which stands for the others. */
  add(row: JudgmentRecord, keyPoint: string, isTicked: boolean): boolean {
    const { item } = row;
    const argument = item.argumentKey ?? [item.platformKey, item.topic, item.stance, item.text];
    const identity = JSON.stringify([argument, row.annotatorKey, row.mark]);
    const earlier = this.gathered.get(identity);
    if (!earlier) {
      this.gathered.set(identity, { judgment: row, verdicts: new Map([[keyPoint, { isTicked, time: row.time }]]) });
      return true;
    }

    const { judgment, verdicts } = earlier;
    const contradicts = (what: string): string =>
      `annotator ${quote(row.annotatorKey)} has given this argument another ${what}, ` +
      `in the judgment that starts at ${describePlace(judgment)}. Remove one of the rows.`;
    const folded = foldText(keyPoint);
    const name = verdicts.has(keyPoint)
      ? keyPoint
      : ([...verdicts.keys()].find((key) => foldText(key) === folded) ?? keyPoint);
    const other = verdicts.get(name);
    const hasOrder = other !== undefined && other.time !== null && row.time !== null && other.time !== row.time;
    if (other?.isTicked === !isTicked && !hasOrder)
      throw errorAt(row, 'label', contradicts(`label for ${quote(keyPoint)}`));
    if (row.stanceAnswer && judgment.stanceAnswer && row.stanceAnswer !== judgment.stanceAnswer) {
      throw errorAt(row, 'stanceAnswer', contradicts('stance'));
    }
    if (!hasOrder || row.time! > other.time!) verdicts.set(name, { isTicked, time: row.time });
    judgment.stanceAnswer ??= row.stanceAnswer;
    if (row.time !== null) judgment.time = Math.max(row.time, judgment.time ?? row.time);
    return false;
  }

  /** Gives each judgment its answers, in an order that does not depend on the order of rows. */
  *finish(vocabulary: Vocabulary): Steps<void> {
    for (const { judgment, verdicts } of this.gathered.values()) {
      const shown = [...verdicts.keys()].sort();
      const answer = toAnswer(
        shown.filter((keyPoint) => verdicts.get(keyPoint)!.isTicked),
        shown,
        vocabulary,
      );
      // A lone "not None" says nothing of any key point.
      Object.assign(judgment, answer, { offered: answer.offered ?? (answer.none ? null : vocabulary.shared([])) });
      yield;
    }
  }
}
