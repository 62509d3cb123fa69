const GRAM_LENGTH = 4;
/** About what the encoders read. */
const MAX_CHARACTERS = 1500;

/** How often each run of a few characters occurs in the text's words, with their boundaries. */
export function countCharacterGrams(text: string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of text
    .slice(0, MAX_CHARACTERS)
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []) {
    const padded = ` ${word} `;
    for (let start = 0; start <= Math.max(0, padded.length - GRAM_LENGTH); start++) {
      const gram = padded.slice(start, start + GRAM_LENGTH);
      counts.set(gram, (counts.get(gram) ?? 0) + 1);
    }
  }
  return counts;
}
