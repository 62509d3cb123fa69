import { compareGroups, type GroupShare, type GroupSize, type Member } from '../../annotation/groups/compare-groups.js';
import { attributeValue } from '../../domain/attribute.js';
import { counted } from '../../domain/counted.js';
import { KpgraphError, quote } from '../../domain/errors.js';
import { LIMITS } from '../../domain/limits.js';
import { forEachInSteps, runInSlices } from '../../domain/steps.js';
import type { ArgumentRow } from '../../store/read/read-contents.js';
import type { KeyPointNode } from '../graph/nodes.js';
import type { Reading } from '../graph/reading.js';
import { checkAttributeNames } from './attribute-counts.js';
import { isInBase, type Summary } from './summary.js';

export interface BreakdownRequest {
  attribute?: string | null;
  weighted?: boolean | null;
}

type Row = Pick<ArgumentRow, 'key' | 'weight' | 'attributes'>;

export interface Breakdown<KeyPoint = KeyPointNode> {
  isWeighted: boolean;
  groups: (GroupSize & { value: string | null })[];
  cells: (GroupShare & { keyPoint: KeyPoint; value: string | null })[];
}

const byValue = new Intl.Collator('en', { numeric: true }).compare;

/** The summary's base, parted by an attribute. Every group has the same labels or scores as it has in the whole. */
export async function breakdown(
  reading: Reading,
  { side, matches, entries }: Summary,
  request: BreakdownRequest,
): Promise<Breakdown> {
  if (request.attribute != null) await checkAttributeNames(reading, side.dataset, [request.attribute]);
  const rows = (await reading.content(side)).arguments;
  const base: number[] = [];
  await runInSlices(forEachInSteps(rows, (_, argument) => isInBase(matches, argument) && base.push(argument)));
  const keyPoints = entries.map(({ keyPoint }) => keyPoint);
  const ranks = [...keyPoints.keys()];
  return breakDown(
    base.map((argument) => rows[argument]),
    (index) => ranks.filter((rank) => matches.isMatch(base[index] * matches.width + keyPoints[rank].position)),
    keyPoints,
    request,
  );
}

/** `matchesOf` gives, for an index into the base, indexes into the key points. */
export async function breakDown<KeyPoint>(
  base: readonly Row[],
  matchesOf: (index: number) => number[],
  keyPoints: readonly KeyPoint[],
  { attribute = null, weighted }: BreakdownRequest,
): Promise<Breakdown<KeyPoint>> {
  const isWeighted = weighted !== false && hasWeights(base);
  const valueOf = (row: Row): string | null => (attribute === null ? null : attributeValue(row.attributes, attribute));
  const found = new Set<string | null>();
  await runInSlices(forEachInSteps(base, (row) => found.add(valueOf(row))));
  if (found.size > LIMITS.groups) {
    throw new KpgraphError(
      'LIMIT_EXCEEDED',
      `${quote(attribute!)} has ${counted(found.size, 'value')} on this side, and a breakdown takes at most ${LIMITS.groups}.`,
    );
  }
  const named = [...found].filter((value) => value !== null).sort(byValue);
  const values = found.has(null) ? [...named, null] : named;
  const groupOf = new Map(values.map((value, group) => [value, group]));

  function* members(): Generator<Member> {
    for (const [index, row] of base.entries()) {
      yield { group: groupOf.get(valueOf(row))!, weight: isWeighted ? row.weight! : 1, matches: matchesOf(index) };
    }
  }
  const sizes = { groupCount: values.length, comparedGroups: named.length, keyPointCount: keyPoints.length };
  const { groups, shares } = await runInSlices(compareGroups(members(), sizes));
  return {
    isWeighted,
    groups: groups.map((group, index) => ({ ...group, value: values[index] })),
    cells: keyPoints.flatMap((keyPoint, index) =>
      values.map((value, group) => ({ ...shares[group][index], keyPoint, value })),
    ),
  };
}

/** No weight can stand in for a missing one. */
export function hasWeights(rows: readonly Row[]): boolean {
  if (rows.every(({ weight }) => weight === null)) return false;
  const missing = rows.filter(({ weight }) => weight === null);
  if (missing.length === 0) return true;
  throw new KpgraphError(
    'BAD_USER_INPUT',
    `The side has weights, but none for ${counted(missing.length, 'argument')}, such as ${quote(missing[0].key)}. Give them one, or leave the weights out with weighted: false or --unweighted.`,
  );
}
