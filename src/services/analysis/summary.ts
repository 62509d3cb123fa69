import type { CoveragePoint, SideSummary } from '../../annotation/summary/summarize.js';
import { Uint32List } from '../../annotation/uint32-list.js';
import { ArgumentNode, type KeyPointNode, type SideNode } from '../graph/nodes.js';
import type { Reading } from '../graph/reading.js';
import type { Model } from '../models/model-catalog.js';
import { type Page, type PageRequest, paginate } from '../listing/paginate.js';

/** Which pairs of a side count as matches: by labels, or by a model. */
export interface Matches {
  /** Names them in cache keys, together with the dataset's revision. */
  name: string;
  isInBase(argument: number): boolean;
  isMatch(pair: number): boolean;
  /** Where there are scores, a key point's best matches are listed first. */
  scores: Float64Array | null;
  model: Model | null;
}

export interface SummaryEntry {
  summary: Summary;
  keyPoint: KeyPointNode;
  count: number;
  share: number | null;
}

export interface Summary extends Omit<SideSummary, 'entries'> {
  side: SideNode;
  matches: Matches;
  entries: SummaryEntry[];
  coverageCurve: readonly CoveragePoint[];
}

export function toSummary(side: SideNode, counts: SideSummary, matches: Matches): Summary {
  const summary: Summary = { ...counts, side, matches, entries: [] };
  summary.entries = counts.entries.map((entry) => ({ ...entry, summary, keyPoint: side.keyPoints[entry.keyPoint] }));
  return summary;
}

/** The arguments behind a key point's count or, without a key point, those of the base that match none. */
export async function listSummaryArguments(
  reading: Reading,
  { side, matches }: Summary,
  keyPoint: KeyPointNode | null,
  request: PageRequest,
): Promise<Page<ArgumentNode>> {
  const content = await reading.content(side);
  const width = side.keyPoints.length;
  const scores = keyPoint && matches.scores;
  const rank = (argument: number): number => (scores ? -scores[argument * width + keyPoint.position] : 0);
  const slot = `summary-arguments:${side.id}:${keyPoint?.id}:${matches.name}`;
  const { positions } = await reading.cached({ slot, version: side.dataset.revision }, () => {
    const found = new Uint32List();
    for (let argument = 0; argument < side.argumentCount; argument++) {
      const isMatch = ({ position }: KeyPointNode): boolean => matches.isMatch(argument * width + position);
      if (matches.isInBase(argument) && (keyPoint ? isMatch(keyPoint) : !side.keyPoints.some(isMatch)))
        found.push(argument);
    }
    const positions = scores ? found.toArray().sort((a, b) => rank(a) - rank(b) || a - b) : found.toArray();
    return Promise.resolve({ positions, byteSize: positions.byteLength });
  });
  return paginate(
    {
      order: scores ? 'arguments by score' : 'arguments of a summary',
      length: positions.length,
      at: (index) => new ArgumentNode(side, positions[index], content.arguments[positions[index]]),
      sortKey: ({ position, row }) => [rank(position), row.id],
    },
    request,
  );
}
