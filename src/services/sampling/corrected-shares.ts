import { type Case, type CorrectedShare, correctedShare } from '../../annotation/estimates/corrected-share.js';
import { type AttributeFilter, attributeTest } from '../../domain/attribute.js';
import { quote } from '../../domain/errors.js';
import { forEachInSteps, runInSlices, type Steps } from '../../domain/steps.js';
import type { ArgumentRow } from '../../store/read/read-contents.js';
import { checkAttributeNames } from '../analysis/attribute-counts.js';
import { hasWeights } from '../analysis/breakdown.js';
import type { KeyPointNode } from '../graph/nodes.js';
import type { Reading } from '../graph/reading.js';
import type { Matcher } from '../prediction/matcher.js';
import { sidePrediction } from '../prediction/side-prediction.js';
import { codesOf, type Sample } from './side-samples.js';

export interface SampleEstimate extends Partial<CorrectedShare> {
  keyPoint: KeyPointNode;
  codedCount: number;
  note: string | null;
}

/**
 * Each key point's share among the arguments that the sample was drawn from. It uses the model's own matches, without
 * people's corrections, and the codes up to the first that is missing: only an unbroken start of the draw is random.
 */
export async function correctedShares(
  reading: Reading,
  sample: Sample,
  matcher: Matcher,
  { weighted, attributes }: { weighted?: boolean | null; attributes?: AttributeFilter | null } = {},
): Promise<SampleEstimate[]> {
  const { side, population, drawn } = sample;
  await checkAttributeNames(reading, side.dataset, attributes?.map(({ name }) => name) ?? []);
  const [codes, { arguments: rows }] = await Promise.all([codesOf(reading, sample), reading.content(side)]);
  const { joined } = await sidePrediction(reading, side, matcher);
  const isWanted = attributeTest(attributes ?? []);
  const ranks: number[] = [];
  const wanted: ArgumentRow[] = [];
  await runInSlices(
    forEachInSteps(population, (position, rank) => {
      if (!isWanted(rows[position].attributes)) return;
      ranks.push(rank);
      wanted.push(rows[position]);
    }),
  );
  const isWeighted = weighted !== false && hasWeights(wanted);
  const [offers, ticks] = [codes.map((code) => new Set(code?.offeredKeyPoints)), codes.map((code) => code?.keyPoints)];

  function estimate(keyPoint: KeyPointNode): SampleEstimate {
    const gap = offers.findIndex((offered) => !offered.has(keyPoint));
    const usable = gap === -1 ? drawn.length : gap;
    function* cases(): Generator<Case> {
      for (let at = 0; at < ranks.length; at++) {
        yield {
          weight: isWeighted ? wanted[at].weight! : 1,
          predicted: joined.selected[population[ranks[at]] * joined.keyPointCount + keyPoint.position] === 1,
          coded: ranks[at] < usable ? ticks[ranks[at]]!.includes(keyPoint) : null,
        };
      }
    }
    const result = correctedShare(cases());
    const waitsForGap = gap !== -1 && offers.slice(gap).some((offered) => offered.has(keyPoint));
    const note = waitsForGap
      ? `Item ${gap + 1} (${quote(drawn[gap].key)}) is not coded for this key point, so later codes are not used yet.`
      : result
        ? null
        : 'No argument of this base has been coded for this key point yet.';
    return { keyPoint, codedCount: ranks.slice(0, usable).filter((rank) => rank < usable).length, ...result, note };
  }

  function* estimates(): Steps<SampleEstimate[]> {
    const found = [];
    for (const keyPoint of side.keyPoints) {
      found.push(estimate(keyPoint));
      yield;
    }
    return found.sort((a, b) => (b.share ?? -1) - (a.share ?? -1));
  }
  return runInSlices(estimates());
}
