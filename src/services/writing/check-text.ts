import { type ErrorCode, KpgraphError } from '../../domain/errors.js';
import { errorAt, type Located, type Source } from '../../domain/records.js';

function faultOf(text: string, limit: number): [cause: string, code?: ErrorCode] | null {
  if (text === '') return ['is blank.'];
  if (text.length > limit) return [`has ${text.length} characters, and the limit is ${limit}.`, 'LIMIT_EXCEEDED'];
  return /[\0\p{Surrogate}]/u.test(text)
    ? ['holds a NUL character or half of a surrogate pair, which cannot be stored.']
    : null;
}

/** An input field's text without outer spaces, if it can be stored. */
export function checkText(given: string, field: string, limit: number): string {
  const text = given.trim();
  const [cause, code = 'BAD_USER_INPUT'] = faultOf(text, limit) ?? [];
  if (cause) throw new KpgraphError(code, `${field} ${cause}`, [field]);
  return text;
}

/** Like `checkText`, but a blank or missing text is null. */
export function checkOptionalText(given: string | null | undefined, field: string, limit: number): string | null {
  return given?.trim() ? checkText(given, field, limit) : null;
}

/** The same check on a part of a record, which the message calls `what`. */
export function checkRecordText(
  record: Located,
  field: keyof Source['columns'] | undefined,
  what: string,
  text: string,
  limit: number,
): void {
  const [cause, code] = faultOf(text, limit) ?? [];
  if (cause) throw errorAt(record, field, `${what} ${cause}`, code);
}
