import { createHash } from 'node:crypto';
import { isIP } from 'node:net';
import { columnName } from './column-names.js';

const EMAIL = /[^\s@/]@[\p{L}\d-]{1,63}\.[\p{L}\d]/u;
const PERSONAL_NAME = new RegExp(
  '^(_city|_region|_?(respondent|recipient|user|worker|contact|your|home|client|location)?' +
    '(ip|ipaddr|ipaddress|email|emailaddress|address|streetaddress|phone|phonenumber|' +
    'firstname|lastname|fullname|latitude|longitude))$',
);

export function isPersonalHeader(header: string): boolean {
  return PERSONAL_NAME.test(columnName(header));
}

/** It is an IP address, or holds an e-mail address. */
export function isPersonalValue(cell: string): boolean {
  return EMAIL.test(cell) || isIP(cell) !== 0;
}

/** An id as it may be stored: an e-mail or IP address becomes a hash, the same in every import. */
export function withoutAddress(id: string): string {
  if (!isPersonalValue(id)) return id;
  return `anon_${createHash('sha256').update(id.toLowerCase()).digest('hex').slice(0, 16)}`;
}
