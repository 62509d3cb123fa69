const WORD = /[\p{L}\p{M}\p{N}]+(?:['’]\p{L}+)?/gu;
const NEGATION = /^(?:not|no|never|cannot|\w+n['’]t)$/;
/** "Keep it clean" agrees with "Not clean". */
const DEMANDS = ['need', 'needs', 'should', 'must', 'please', 'keep', 'make', 'more', 'want', 'wish'];
const FUNCTION_WORDS = new Set('a an the is are was were be do does did i it very at all'.split(' '));
/** About what the encoders read. */
const MAX_CHARACTERS = 1500;

/** What a text says, word by word. Only English negations are known. */
export interface Wording {
  readonly words: ReadonlySet<string>;
  readonly isNegated: boolean;
}

export function wordingOf(text: string): Wording {
  const all = text.slice(0, MAX_CHARACTERS).toLowerCase().match(WORD) ?? [];
  const words = new Set(all.filter((word) => !NEGATION.test(word) && !FUNCTION_WORDS.has(word)));
  // "No parking" names a lack, and belongs under "Parking".
  return { words, isNegated: all.slice(Number(all[0] === 'no')).some((word) => NEGATION.test(word)) };
}

/** Whether a comment has all of a key point's words, and does not deny them. */
export function spellsOut(comment: Wording, keyPoint: Wording): boolean {
  return isWithin(keyPoint, comment) && !denies(comment, keyPoint);
}

/** Whether one is a negation made of the other's words, as "Not clean" is of "The buses are clean". */
export function denies(a: Wording, b: Wording): boolean {
  const [negated, other] = a.isNegated ? [a, b] : [b, a];
  if (!negated.isNegated || other.isNegated || !isWithin(negated, other)) return false;
  return DEMANDS.every((word) => other.words.has(word) === negated.words.has(word));
}

function isWithin(part: Wording, whole: Wording): boolean {
  for (const word of part.words) if (!whole.words.has(word)) return false;
  return part.words.size > 0;
}
