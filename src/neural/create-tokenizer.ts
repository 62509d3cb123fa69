import { Tokenizer } from '@huggingface/tokenizers';

/** The part of tokenizer.json that is read here. */
export interface TokenizerDefinition {
  normalizer: { type: string; lowercase?: boolean; handle_chinese_chars?: boolean } | null;
}

/** The package's own declarations do not resolve under Node's module rules. */
type TokenizerClass = new (definition: object, config: object) => { encode(text: string): { ids: number[] } };

const ASTRAL_IDEOGRAPH = /[\u{20000}-\u{2a6df}\u{2a700}-\u{2b81f}\u{2b920}-\u{2ceaf}\u{2f800}-\u{2fa1f}]/gu;

/** Gives a text's token ids, with the opening and closing token. A longer text loses its end to fit `maxTokens`. */
export function createTokenizer(
  definition: TokenizerDefinition,
  config: object,
  maxTokens: number,
): (text: string) => number[] {
  const tokenizer = new (Tokenizer as TokenizerClass)(definition, config);
  return (text) => {
    const { ids } = tokenizer.encode(alignWithReference(text, definition));
    return ids.length <= maxTokens ? ids : [...ids.slice(0, maxTokens - 1), ids[ids.length - 1]];
  };
}

/**
 * Models were trained with the Rust tokenizers. Unlike the JavaScript port, they never lower a capital sigma to its
 * word-final form, and they split off ideographs beyond U+FFFF too.
 */
function alignWithReference(text: string, { normalizer }: TokenizerDefinition): string {
  if (normalizer?.type !== 'BertNormalizer') return text;
  const lowered = normalizer.lowercase ? text.replaceAll('Σ', 'σ') : text;
  return normalizer.handle_chinese_chars ? lowered.replace(ASTRAL_IDEOGRAPH, ' $& ') : lowered;
}
