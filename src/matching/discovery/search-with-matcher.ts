import type { Selection } from '../../domain/matching.js';
import { selectPairs } from '../../evaluation/select-pairs.js';
import type { Scorer, ScoringContext } from '../scorer.js';
import type { DiscoveredKeyPoint, DiscoveryRequest } from './discovery-request.js';
import { settingsFor } from './granularity-settings.js';
import type { Search } from './prepare-search.js';

/** Key points that match a smaller share of the texts than this are too few for them. */
const ENOUGH_MATCHED = 0.55;

/**
 * For a side without a stance, where likeness says less than the matcher does. Unless the request asks for few, the
 * granularity's number doubles if it leaves many texts unmatched. Unless it is FINE, no proposal is taken from a
 * text that a given key point matches, and one is dropped if the matcher selects it for no comment but its source; a
 * side that would be left with no key point keeps them all.
 */
export async function searchWithMatcher(
  search: Search,
  request: DiscoveryRequest & { comments: readonly number[] },
  { scorer, selection }: { scorer: Scorer; selection: Selection },
  context: ScoringContext,
): Promise<DiscoveredKeyPoint[]> {
  const { topic, isMixed, texts, comments, given, granularity, maxKeyPoints } = request;
  /** For each text, a 1 for each proposal and given key point that it matches. */
  async function match(proposals: readonly DiscoveredKeyPoint[]): Promise<Uint8Array[]> {
    const keyPoints = [...proposals.map(({ text }) => text), ...given];
    const [scores] = await scorer.score([{ topic, isMixed, arguments: texts, keyPoints }], context);
    const selected = selectPairs(scores, selection);
    return texts.map((_, text) => selected.subarray(text * keyPoints.length, (text + 1) * keyPoints.length));
  }

  const settings = settingsFor(request);
  const covered = given.length > 0 && granularity !== 'FINE' ? (await match([])).map((row) => row.includes(1)) : [];
  let proposals = await search(settings, covered);
  if (proposals.length === 0) return [];
  let matches = await match(proposals);
  const mayGrow = maxKeyPoints === null && granularity !== 'COARSE' && proposals.length === settings.maxKeyPoints;
  if (mayGrow && matches.filter((row) => row.includes(1)).length < ENOUGH_MATCHED * texts.length) {
    proposals = await search({ ...settings, maxKeyPoints: 2 * settings.maxKeyPoints }, covered);
    matches = await match(proposals);
  }
  const shared = proposals.filter(({ source }, proposal) =>
    matches.some((row, text) => row[proposal] && comments[text] !== comments[source]),
  );
  return granularity === 'FINE' || shared.length + given.length === 0 ? proposals : shared;
}
