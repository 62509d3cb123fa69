import type { Steps } from '../../domain/steps.js';
import { byteSize } from '../byte-size.js';
import { inChunks } from '../in-chunks.js';

export interface TextSizes {
  readonly tokens: Uint32Array;
  readonly sentences: Uint32Array;
  readonly byteSize: number;
}

const UNSPACED = String.raw`[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]`;
const WORD = String.raw`(?:(?!${UNSPACED})[\p{L}\p{N}]\p{M}*)+`;
const TOKEN = new RegExp(String.raw`${UNSPACED}|${WORD}(?:(?:['’]|(?<=\p{N})[.,](?=\p{N}))${WORD})*`, 'gu');
const SENTENCE_END = /[\p{Sentence_Terminal}…]['"\p{Pe}\p{Pf}]*\s|[。！？]/u;
const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;

/**
 * A token is a run of letters and digits, with inner apostrophes and a number's inner separators, or one Chinese or
 * Japanese character. A sentence has a letter or digit, and ends with the text or at a stop before a space.
 */
export function* measureTexts(texts: readonly string[]): Steps<TextSizes> {
  const tokens = new Uint32Array(texts.length);
  const sentences = new Uint32Array(texts.length);
  const characters = texts.reduce((count, text) => count + text.length, 0);
  yield* inChunks(texts.length, 8 * characters, (from, to) => {
    for (let index = from; index < to; index++) {
      tokens[index] = texts[index].match(TOKEN)?.length ?? 0;
      sentences[index] = texts[index].split(SENTENCE_END).filter((part) => LETTER_OR_DIGIT.test(part)).length;
    }
  });
  return { tokens, sentences, byteSize: byteSize(tokens, sentences) };
}
