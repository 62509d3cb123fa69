const UNSPACED_RUN = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]+/gu;
const WORD = /[\p{L}\p{N}_][\p{L}\p{M}\p{N}_]+/gu;

/**
 * How often each term occurs in a text. As in scikit-learn, a term is two or more letters or digits, in lower case.
 * Unlike there, combining marks belong to their word, and scripts without spaces give overlapping pairs of characters.
 */
export function countTerms(text: string): Map<string, number> {
  const counts = new Map<string, number>();
  const count = (term: string): void => void counts.set(term, (counts.get(term) ?? 0) + 1);
  const folded = text.normalize('NFC').toLowerCase();
  const spaced = folded.replace(UNSPACED_RUN, (run) => {
    const characters = [...run];
    if (characters.length === 1) count(run);
    for (let index = 1; index < characters.length; index++) count(characters[index - 1] + characters[index]);
    return ' ';
  });
  spaced.match(WORD)?.forEach(count);
  return counts;
}
