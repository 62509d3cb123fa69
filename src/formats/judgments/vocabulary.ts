import { foldText } from '../../domain/text.js';
import type { Known } from '../inputs.js';

const NONE = /^[[(_]*(none|none[ _-]of[ _-](the[ _-]above|these|them|the key points)|no[ _-]key[ _-]point)[\])_.]*$/;

/** The names that answers and items can use: the dataset's, and those that the same import brings. */
export class Vocabulary {
  private readonly keys = new Set<string>();
  private readonly texts = new Set<string>();
  private readonly none: string | undefined;
  private readonly lists = new Map<string, readonly string[]>();

  constructor(
    private readonly known: readonly Known[],
    none: string | undefined,
  ) {
    this.none = none === undefined ? undefined : foldText(none);
    for (const { key, text } of known.flatMap(({ keyPoints }) => keyPoints)) {
      this.keys.add(key);
      this.texts.add(foldText(text));
    }
  }

  isArgumentKey(text: string): boolean {
    return this.known.some(({ argumentKeys }) => argumentKeys.has(text));
  }

  isKeyPoint(answer: string): boolean {
    return this.keys.has(answer) || this.texts.has(foldText(answer));
  }

  /** A key point that is itself called None stays a key point, unless `--none` says otherwise. */
  isNone(answer: string): boolean {
    const folded = foldText(answer);
    return folded === this.none || (NONE.test(folded) && !this.isKeyPoint(answer));
  }

  isOption(answer: string): boolean {
    return this.isKeyPoint(answer) || this.isNone(answer);
  }

  /** The one array that stands for all equal lists. */
  shared(list: readonly string[]): readonly string[] {
    const identity = list.join('\0');
    return this.lists.get(identity) ?? (this.lists.set(identity, list), list);
  }
}
