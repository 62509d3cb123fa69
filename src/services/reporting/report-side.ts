import { attributeValue } from '../../domain/attribute.js';
import { counted } from '../../domain/counted.js';
import type { Comparison, ReportSide } from '../../domain/report.js';
import { isLatinScript } from '../../matching/scorers/latin-script-only.js';
import { breakDown } from '../analysis/breakdown.js';
import type { Tally } from './tally.js';

/** An attribute is compared unasked if it parts the base into a few groups of some size. */
const UNASKED = { attributes: 12, groups: 12, meanSize: 10 };
const PLATFORM_COLUMN = /^(status|progress|finished|distributionchannel|userlanguage|q_\w+|collector ?id)$/i;
const FEW_COMMENTS = 30;

export async function reportSide(tally: Tally, by: readonly string[] | null, weighted: boolean): Promise<ReportSide> {
  const { snapshot, base, unmatched, nonAnswers } = tally;
  const whole = await tally.breakdown({ weighted });
  const isUnmatched = (index: number): number[] => (base[index].matches.length === 0 ? [0] : []);
  const rest = await breakDown(base, isUnmatched, [null], { weighted });
  const ranked = tally.entries
    .map((entry, index) => {
      const { share = null, lower = null, upper = null } = whole.cells.at(index) ?? {};
      return {
        index,
        entry: { ...entry, share, lower, upper, corrected: weighted ? entry.corrected : entry.correctedUnweighted },
      };
    })
    .sort((a, b) => (b.entry.share ?? 0) - (a.entry.share ?? 0));

  const comparisons: Comparison[] = [];
  for (const attribute of ranked.length > 0 && base.length > 0 ? (by ?? groupingAttributes(tally)) : []) {
    const { groups, cells } = await tally.breakdown({ attribute, weighted });
    const rows = ranked.map(({ index }) => cells.slice(index * groups.length, (index + 1) * groups.length));
    comparisons.push({ attribute, groups, cells: rows });
  }
  return {
    snapshot,
    baseCount: base.length,
    isWeighted: whole.isWeighted,
    entries: ranked.map(({ entry }) => entry),
    unmatched,
    unmatchedShare: rest.cells.at(0)?.share ?? null,
    nonAnswers,
    comparisons,
    warnings: warningsOf(tally),
  };
}

function groupingAttributes({ attributeNames, base }: Tally): string[] {
  return attributeNames
    .filter((name) => !PLATFORM_COLUMN.test(name))
    .filter((name) => {
      const values = base.map(({ attributes }) => attributeValue(attributes, name)).filter((value) => value !== null);
      const groups = new Set(values).size;
      return groups > 1 && groups <= UNASKED.groups && values.length >= groups * UNASKED.meanSize;
    })
    .slice(0, UNASKED.attributes);
}

function warningsOf({ snapshot: { model, keyPoints, sample }, base, unmatched }: Tally): string[] {
  if (base.length === 0) return ['There is no comment to count.'];
  if (keyPoints.length === 0) return ['There are no key points to count the comments under.'];
  const unread = model && model.name !== 'multilingual' ? unmatched.filter(({ text }) => !isLatinScript(text)) : [];
  return [
    ...(base.length < FEW_COMMENTS ? [`With only ${counted(base.length, 'comment')}, shares say little.`] : []),
    ...(2 * unmatched.length > base.length
      ? ['Most comments make none of these points, so the table does not sum them up. Read the rest too.']
      : []),
    ...(sample && sample.populationCount !== base.length
      ? [
          `Corrected shares are of the ${counted(sample.populationCount, 'comment')} that the sample was drawn from, and not of these ${base.length.toLocaleString('en')}.`,
        ]
      : []),
    ...(unread.length > 0
      ? [
          `Among the unmatched: ${counted(unread.length, 'comment')} in a script that English models cannot read. The model "multilingual" can.`,
        ]
      : []),
  ];
}
