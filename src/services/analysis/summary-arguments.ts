import { forEachInSteps, runInSlices, sortInSteps } from '../../domain/steps.js';
import type { Span } from '../../matching/parts/join-parts.js';
import { ArgumentNode, type SideNode } from '../graph/nodes.js';
import type { Reading } from '../graph/reading.js';
import { type Page, type PageRequest, paginate } from '../listing/paginate.js';
import { searchTest } from '../listing/search-test.js';
import { verdictOn } from '../prediction/side-prediction.js';
import { answersOf } from './answers.js';
import { isInBase, type Matches, type Summary } from './summary.js';

type Source = Pick<Summary, 'side' | 'matches'>;

/** A key point's position, the arguments of the base that match none, or the non-answers left out of the base. */
type Wanted = number | 'UNMATCHED' | 'NON_ANSWERS';

export type SearchRequest = PageRequest & { search?: string | null };

/** An argument behind a count. */
export interface Quote {
  argument: ArgumentNode;
  span: Span;
  score: number | null;
  corrected: boolean;
}

export function listSummaryArguments(
  reading: Reading,
  source: Source,
  wanted: Wanted,
  request: SearchRequest,
): Promise<Page<ArgumentNode>> {
  return list(reading, source, wanted, request, (argument) => argument);
}

export function listQuotes(
  reading: Reading,
  source: Source,
  keyPoint: number,
  request: SearchRequest,
): Promise<Page<Quote>> {
  return list(reading, source, keyPoint, request, (argument) => quoteOf(source.matches, argument, keyPoint));
}

export function quoteOf({ model }: Matches, argument: ArgumentNode, keyPoint: number): Quote {
  if (model) return { argument, ...verdictOn(model.prediction, argument, keyPoint) };
  const { text } = argument;
  return { argument, span: { start: 0, end: text.length, text }, score: null, corrected: false };
}

async function list<Item extends ArgumentNode | Quote>(
  reading: Reading,
  { side, matches }: Source,
  wanted: Wanted,
  request: SearchRequest,
  toItem: (argument: ArgumentNode) => Item,
): Promise<Page<Item>> {
  const content = await reading.content(side);
  const scores = typeof wanted === 'number' && matches.model?.prediction.joined.scores;
  const rank = (argument: number): number => (scores && -scores[argument * matches.width + wanted]) || 0;
  const slot = `summary-arguments:${side.id}:${wanted}:${JSON.stringify([matches.name, request.search ?? ''])}`;
  const version = matches.revision ?? side.dataset.revision;
  const { positions } = await reading.cached({ slot, version }, async () => {
    const isListed = await testOf(reading, side, matches, wanted);
    const isFound = await searchTest(reading, side, request.search ?? '');
    const found: number[] = [];
    await runInSlices(
      forEachInSteps(
        content.arguments,
        (_, argument) => isListed(argument) && isFound(argument) && found.push(argument),
      ),
    );
    const positions = Uint32Array.from(
      scores ? await runInSlices(sortInSteps(found, (a, b) => rank(a) - rank(b))) : found,
    );
    return { positions, byteSize: positions.byteLength };
  });
  return paginate(
    {
      order: scores ? 'arguments by score' : 'arguments of a summary',
      length: positions.length,
      at: (index) => toItem(new ArgumentNode(side, positions[index], content.arguments[positions[index]])),
      sortKey(item) {
        const { position, row } = item instanceof ArgumentNode ? item : item.argument;
        return [rank(position), row.id];
      },
    },
    request,
  );
}

async function testOf(
  reading: Reading,
  side: SideNode,
  matches: Matches,
  wanted: Wanted,
): Promise<(argument: number) => boolean> {
  if (wanted === 'NON_ANSWERS') {
    const { isAnswer } = await answersOf(reading, side);
    return (argument) => !isAnswer[argument] && matches.isWanted(argument) && !matches.isCounted(argument);
  }
  const isMatch = (argument: number, keyPoint: number): boolean => matches.isMatch(argument * matches.width + keyPoint);
  return (argument) =>
    isInBase(matches, argument) &&
    (wanted === 'UNMATCHED'
      ? !side.keyPoints.some(({ position }) => isMatch(argument, position))
      : isMatch(argument, wanted));
}
