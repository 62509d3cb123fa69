const BATCH_TOKENS = 512;

export interface TokenizedText {
  text: string;
  tokens: number[];
}

/**
 * Batches of texts with equally many tokens. For each text, it yields the batch that it fills, or an empty one, so that
 * encoding need not wait for the last text. The rest follow from the largest down, since the last leaves a core idle.
 */
export function* batchByLength(texts: Iterable<TokenizedText>): Generator<TokenizedText[]> {
  const filling = new Map<number, TokenizedText[]>();
  for (const next of texts) {
    const { length } = next.tokens;
    const batch = filling.get(length) ?? [];
    const isFull = (batch.push(next) + 1) * length > BATCH_TOKENS;
    filling.set(length, isFull ? [] : batch);
    yield isFull ? batch : [];
  }
  const sizeOf = ([length, batch]: [number, TokenizedText[]]): number => length * batch.length;
  for (const [, batch] of [...filling].sort((a, b) => sizeOf(b) - sizeOf(a))) yield batch;
}
