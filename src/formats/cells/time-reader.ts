import { quote } from '../../domain/errors.js';
import type { Steps } from '../../domain/steps.js';
import { cellError, cellOf, type Column } from '../columns.js';
import type { Row } from '../tables/table.js';
import { isMissing } from './spelling.js';

const CLOCK = String.raw`(?:(?:T|,? +)(\d\d?):(\d\d)(?::(\d\d)([.,]\d+)?)? ?([AP]M)? ?(?:Z|UTC|GMT)?(?:([+-])(\d\d):?(\d\d)?)?)?`;
const YEAR_FIRST = new RegExp(String.raw`^(\d{4})[-/.](\d\d?)[-/.](\d\d?)${CLOCK}$`, 'i');
const YEAR_LAST = new RegExp(String.raw`^(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)${CLOCK}$`, 'i');
/** As in "Tue Mar 12 10:15:22 PDT 2019". `Date.parse` knows these zones. */
const MTURK = /^\w{3} \w{3} \d\d? \d\d:\d\d:\d\d (UTC|GMT|[PMCE][SD]T) \d{4}$/;
const SINCE_1970 = /^\d{10}(\d{3}|\.\d+)?$/;

export function looksLikeTime(cell: string): boolean {
  return [YEAR_FIRST, YEAR_LAST, MTURK, SINCE_1970].some((pattern) => pattern.test(cell));
}

/**
 * Reads a column of times as milliseconds since 1970; one without a zone is UTC. In 01/02/2024 the month comes
 * first or second as another date of the column proves, or else as the platform is known to write it.
 */
export function* timeReader(
  column: Column | undefined,
  platformIsMonthFirst: boolean,
): Steps<(row: Row) => number | null> {
  if (!column) return () => null;
  const provenMonthFirst = yield* isMonthFirst(column);

  return (row) => {
    const cell = cellOf(row, column).trim();
    if (isMissing(cell)) return null;
    let time: number;
    const yearLast = YEAR_LAST.exec(cell);
    if (yearLast) {
      const [, first, second, year, ...clock] = yearLast;
      const isDotted = cell[first.length] === '.';
      const monthFirst = provenMonthFirst ?? (isDotted ? false : platformIsMonthFirst || undefined);
      if (monthFirst === undefined && Number(first) !== Number(second)) {
        throw cellError(row, column, `in ${quote(cell)}, the day cannot be told from the month. Write YYYY-MM-DD.`);
      }
      const [month, day] = monthFirst ? [first, second] : [second, first];
      time = toTime([year.padStart(4, '20'), month, day, ...clock]);
    } else if (MTURK.test(cell)) time = Date.parse(cell);
    else if (SINCE_1970.test(cell)) time = /^\d{13}$/.test(cell) ? Number(cell) : Math.round(Number(cell) * 1000);
    else time = toTime(YEAR_FIRST.exec(cell)?.slice(1) ?? []);
    if (!Number.isNaN(time)) return time;
    throw cellError(row, column, `${quote(cell)} is not a time. Write it as in 2024-03-31T14:05:00Z.`);
  };
}

function* isMonthFirst(column: Column): Steps<boolean | undefined> {
  for (const row of column.table.rows()) {
    const date = YEAR_LAST.exec(cellOf(row, column).trim());
    if (date && Number(date[1]) > 12) return false;
    if (date && Number(date[2]) > 12) return true;
    yield;
  }
  return undefined;
}

/** NaN unless the parts, in the order of `YEAR_FIRST`, name a real moment. */
function toTime(parts: (string | undefined)[]): number {
  const [year, month, day] = parts.slice(0, 3).map(Number);
  const [hour = '0', minute = '0', second = '0', fraction = '.', half, sign, zoneHours = '0', zoneMinutes = '0'] =
    parts.slice(3);
  const midnight = new Date(Date.UTC(year, month - 1, day));
  const isReal =
    year >= 1970 &&
    year < 3000 &&
    midnight.getUTCMonth() === month - 1 &&
    +hour <= (half ? 12 : 23) &&
    +minute < 60 &&
    +second < 60;
  if (!isReal) return NaN;
  const hours = half ? (+hour % 12) + (half.toUpperCase() === 'PM' ? 12 : 0) : +hour;
  const zone = (sign === '-' ? -1 : 1) * (+zoneHours * 60 + +zoneMinutes);
  const milliseconds = Number(fraction.slice(1, 4).padEnd(3, '0'));
  return midnight.getTime() + ((hours * 60 + +minute - zone) * 60 + +second) * 1000 + milliseconds;
}
