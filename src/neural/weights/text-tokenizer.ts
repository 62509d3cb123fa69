import { Tokenizer } from '@huggingface/tokenizers';
import { type EncoderSettings, splitPair } from '../encoder-settings.js';
import { type EncoderConfig, hasRobertaConventions } from '../graph/describe-encoder.js';
import { CONFIG_FILE, TOKENIZER_CONFIG_FILE, TOKENIZER_FILE } from '../hub/model-files.js';
import { readJson } from './checkpoint.js';

/** The part of tokenizer.json that is read here. */
interface TokenizerDefinition {
  normalizer: { type: string; lowercase?: boolean; handle_chinese_chars?: boolean } | null;
}

/** The package's own declarations do not resolve under Node's module rules. */
type TokenizerClass = new (definition: object, config: object) => { encode(text: string): { ids: number[] } };

const ASTRAL_IDEOGRAPH = /[\u{20000}-\u{2a6df}\u{2a700}-\u{2b81f}\u{2b920}-\u{2ceaf}\u{2f800}-\u{2fa1f}]/gu;

export class TextTokenizer {
  private readonly tokenizer: InstanceType<TokenizerClass>;
  private readonly normalizer: TokenizerDefinition['normalizer'];
  private readonly doublesSeparator: boolean;

  constructor(
    folder: string,
    private readonly settings: Pick<EncoderSettings, 'maxTokens' | 'readout'>,
  ) {
    const definition = readJson<TokenizerDefinition>(folder, TOKENIZER_FILE);
    this.tokenizer = new (Tokenizer as TokenizerClass)(definition, readJson(folder, TOKENIZER_CONFIG_FILE));
    this.normalizer = definition.normalizer;
    this.doublesSeparator = hasRobertaConventions(readJson<EncoderConfig>(folder, CONFIG_FILE));
  }

  /** The token ids of a text or a joined pair, with the special tokens. A text over the limit loses its end. */
  tokenize(input: string): number[] {
    if (this.settings.readout === 'vector') return this.cut(input);
    const [first, second] = splitPair(input).map((text) => this.cut(text));
    return [...first, ...(this.doublesSeparator ? first.slice(-1) : []), ...second.slice(1)];
  }

  isCut(text: string): boolean {
    return this.whole(text).length > this.settings.maxTokens;
  }

  private cut(text: string): number[] {
    const { maxTokens } = this.settings;
    const ids = this.whole(text);
    return ids.length <= maxTokens ? ids : [...ids.slice(0, maxTokens - 1), ids[ids.length - 1]];
  }

  private whole(text: string): number[] {
    return this.tokenizer.encode(this.alignWithReference(text)).ids;
  }

  /**
   * Models were trained with the Rust tokenizers. Unlike the JavaScript port, they never lower a capital sigma to its
   * word-final form, and they split off ideographs beyond U+FFFF too.
   */
  private alignWithReference(text: string): string {
    if (this.normalizer?.type !== 'BertNormalizer') return text;
    const lowered = this.normalizer.lowercase ? text.replaceAll('Σ', 'σ') : text;
    return this.normalizer.handle_chinese_chars ? lowered.replace(ASTRAL_IDEOGRAPH, ' $& ') : lowered;
  }
}
