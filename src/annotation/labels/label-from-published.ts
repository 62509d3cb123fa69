import { PAIR, type PairLabels } from '../../domain/labels.js';
import type { Steps } from '../../domain/steps.js';
import { byteSize } from '../byte-size.js';
import { inChunks } from '../in-chunks.js';
import { CATEGORY, type SideLabels, matchedCategory } from './side-labels.js';

/** An argument with labelled pairs and no match is UNMATCHED; one with no labelled pair is UNLABELED. */
export function* labelFromPublished({ argumentCount, keyPointCount, pairs }: PairLabels): Steps<SideLabels> {
  const categories = new Uint8Array(argumentCount).fill(CATEGORY.unlabeled);
  let source: 'PUBLISHED' | null = null;
  yield* inChunks(argumentCount, pairs.length, (from, to) => {
    for (let argument = from; argument < to; argument++) {
      let labeled = 0;
      let matches = 0;
      for (let pair = argument * keyPointCount; pair < (argument + 1) * keyPointCount; pair++) {
        if (pairs[pair] !== PAIR.undecided) labeled++;
        if (pairs[pair] === PAIR.match) matches++;
      }
      if (labeled === 0) continue;
      categories[argument] = matches > 0 ? matchedCategory(matches) : CATEGORY.unmatched;
      source = 'PUBLISHED';
    }
  });
  const bytes = byteSize(pairs, categories);
  return { argumentCount, keyPointCount, source, pairs, categories, posteriors: null, byteSize: bytes };
}
