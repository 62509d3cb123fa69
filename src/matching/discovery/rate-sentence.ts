import { qualityFeatures } from './quality-features.js';
import { QUALITY_WEIGHTS } from './quality-weights.js';
import { type Vocabulary, wordsOf } from './vocabulary.js';

const FREE_WORDS = 8;
const WORDS_PER_LOGIT = 2;

/**
 * Signs that an English sentence leans on another, or is about its writer, with what each costs. The quality data has
 * too few of them to learn from.
 */
const FAULTS: readonly (readonly [sign: RegExp, cost: number])[] = [
  [
    /^(?:and|but|or|so(?! many| much| few| little)|also|additionally|furthermore|moreover|because|however|then|plus|which|yes|therefore|thus|otherwise|instead|besides|especially|for (?:example|instance)|in (?:effect|addition|fact)|as a result)\b|^(?:no|first|second|third|finally|lastly)(?:ly)?,/i,
    30,
  ],
  [/^(?:they|he|she|these|those(?! who)|their|that|such)\b/i, 20],
  [/\bnot (?:just|only)\b(?!.*\b(?:but|also)\b)/i, 15],
  [/^(?:will|would|does|doesn['’]t|won['’]t|is|isn['’]t)\b/i, 15],
  [/^(?:this|it(?!(?:['’]?s| is| would be) (?!so )(?:\S+ ){1,3}(?:to|that)\b))\b/i, 12],
  [/.\b(?:this|these)\b|\b(?:with|of|about|for|do|like) that(?:\W*$|,| (?:but|and)\b)/i, 10],
  [/\b(?:that|it|them|those|too|as well|though|either)\W*$/i, 4],
  [
    /^I(?:['’]m| am) (?:an?|from|under|over|\d+)\b|^I(?:['’]ve| have) (?:\w+(?:ed|en)|read)\b|^I (?:can (?!not)|live|moved|work|identify|understand|consider myself|always|often|usually|found|watch)/i,
    15,
  ],
  [/(?:\.\.|…|[,:;])$|https?:|www\.|\S@\S/, 30],
];

/** What speaks against a sentence as a key point, whatever it says. The unit is one word too many. */
export function costOfSentence(text: string, vocabulary: Vocabulary): number {
  const quality = Object.entries(qualityFeatures(text, vocabulary)).reduce(
    (sum, [name, value]) => sum + QUALITY_WEIGHTS[name] * value,
    0,
  );
  const faults = FAULTS.reduce((sum, [sign, cost]) => sum + (sign.test(text) ? cost : 0), 0);
  return Math.max(0, wordsOf(text).length - FREE_WORDS) + faults - WORDS_PER_LOGIT * quality;
}
