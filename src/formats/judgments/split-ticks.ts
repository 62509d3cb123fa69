import { listIn } from '../cells/read-list.js';
import type { Vocabulary } from './vocabulary.js';

const BRACKETED = /\[[^[\]]+\]/g;
const CODE = /^[\p{L}\d]+([_-][\p{L}\d]+)*_[\p{L}\d]+$/u;
/** These also occur inside a key point's text. */
const WEAK_SEPARATORS = [';', ',', ' '];

/**
 * The options that a cell ticks. Lists, line feeds and bars always separate them. Semicolons, commas and spaces do
 * only where every part is an option: a known key point, None, a code such as kp_1, or one of `seenAlone`.
 */
export function splitTicks(cell: string, vocabulary: Vocabulary, seenAlone?: ReadonlySet<string>): string[] {
  const isOption = (part: string): boolean => vocabulary.isOption(part) || CODE.test(part) || !!seenAlone?.has(part);

  const split = (text: string, [separator, ...others]: (string | RegExp)[]): string[] => {
    if (vocabulary.isOption(text)) return [text];
    if (separator) return partsOf(text, separator).flatMap((part) => split(part, others));
    const bracketed = text.match(BRACKETED);
    if (bracketed && text.replace(BRACKETED, '').trim() === '') return bracketed;
    const readings = WEAK_SEPARATORS.map((weak) => partsOf(text, weak));
    return readings.find((parts) => parts.length > 1 && parts.every(isOption)) ?? [text];
  };

  const text = cell.trim();
  const list = vocabulary.isKeyPoint(text) ? undefined : listIn(text);
  return [...new Set(list ?? (text === '' ? [] : split(text, [/[\r\n]/, '|'])))];
}

function partsOf(text: string, separator: string | RegExp): string[] {
  return text
    .split(separator)
    .map((part) => part.trim())
    .filter((part) => part !== '');
}
