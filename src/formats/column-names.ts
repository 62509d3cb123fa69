import type { Field } from '../domain/records.js';
import { foldText } from '../domain/text.js';

/**
 * The form in which headers are compared. A leading underscore stays, as it marks Figure Eight's own columns, and
 * the X that R puts before it goes.
 */
export function columnName(header: string): string {
  return foldText(header)
    .replace(/^x_/, '_')
    .replace(/(?<!^)[ _-]/g, '');
}

/** The headers that give a field without `--map`, as `columnName` writes them. The first one present is taken. */
export const USUAL_NAMES: Readonly<Record<Field, readonly string[]>> = {
  topic: ['topic', 'motion'],
  stance: ['stance'],
  argumentKey: ['argid', 'argumentid', 'argumentkey', 'commentid'],
  text: ['argument', 'argumenttext', 'text', 'commentbody'],
  keyPoint: ['keypoint', 'keypointtext'],
  keyPointKey: ['keypointid', 'kpid', 'keypointkey'],
  label: ['label', 'match'],
  // Found only under --model, since in a survey a score is an attribute.
  score: [],
  quality: ['quality'],
  weight: ['weight'],
  split: ['split'],
  annotator: ['annotator', 'worker', 'rater', 'coder', 'labeler', 'labeller', 'turker'].flatMap((role) =>
    ['id', 'key', '', 'name'].map((suffix) => role + suffix),
  ),
  answer: ['answer', 'answers'],
  stanceAnswer: ['stanceanswer'],
  time: ['submittedat', 'createdat', 'timestamp', 'time', 'date'],
};

/** Headers that give the text only where no other column could. */
export const LIKELY_TEXT_NAMES = ['comment', 'comments', 'response', 'sentence', 'review', 'feedback', 'body'];

/** Headers of a row's own id, whatever the row is. */
export const ID_NAMES = ['id', 'responseid'];

const FORMAT_NAMES = ['wa', 'stancewa', '_unitid', '_workerid', 'hitid', 'offeredkeypointids'];
const RECOGNISED = new Set([...Object.values(USUAL_NAMES).flat(), ...LIKELY_TEXT_NAMES, ...ID_NAMES, ...FORMAT_NAMES]);

/** Whether a reader would take a column of this header for a field, or for the sign of a format. */
export function isRecognisedHeader(header: string): boolean {
  return RECOGNISED.has(columnName(header)) || /^(input|output|assignment):\w+$/i.test(header);
}

/** Usual names that are also answers to a survey, such as to "What should we improve?" */
const EVERYDAY_WORDS = ['time', 'date', 'quality', 'weight', 'match', 'split', 'label', 'motion', 'worker', 'body'];

/** Whether a cell suggests that its row is the header. */
export function suggestsHeader(cell: string): boolean {
  return isRecognisedHeader(cell) && !EVERYDAY_WORDS.includes(columnName(cell));
}
