import { tidyText } from '../domain/text.js';
import { isRecognisedHeader } from './column-names.js';
import { isPersonalHeader } from './personal-data.js';

const PREFIX = 'attribute:';

/** The header under which an attribute reads back as that attribute. `mustDeclare` always gives the prefix. */
export function attributeColumn(name: string, mustDeclare = false): string {
  const isSafe =
    !mustDeclare &&
    name === tidyText(name) &&
    !isRecognisedHeader(name) &&
    !isPersonalHeader(name) &&
    !isUnnamed(name) &&
    declaredAttribute(name) === null;
  return isSafe ? name : PREFIX + name;
}

/** NAME, of a header written as `attribute:NAME`. */
export function declaredAttribute(header: string): string | null {
  return header.length > PREFIX.length && header.toLowerCase().startsWith(PREFIX) ? header.slice(PREFIX.length) : null;
}

/** A blank header, or what pandas writes for one. */
export function isUnnamed(header: string): boolean {
  return /^(Unnamed: \d+)?$/.test(header);
}
