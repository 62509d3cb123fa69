import { findConfusions, type KeyPointConfusion } from '../../annotation/agreement/find-confusions.js';
import {
  type Agreement,
  type AgreementStatistics,
  measureAgreement,
} from '../../annotation/agreement/measure-agreement.js';
import type { Scope } from '../../annotation/agreement/scope.js';
import { annotatorKappaInterval } from '../../annotation/intervals/annotator-kappa-interval.js';
import { coefficientIntervals } from '../../annotation/intervals/coefficient-intervals.js';
import type { Interval } from '../../domain/interval.js';
import { stanceAccuracyInterval } from '../../annotation/intervals/stance-accuracy-interval.js';
import { remembered } from '../../annotation/remembered.js';
import { type Bootstrap, type BootstrapRequest, resolveBootstrap } from '../../domain/bootstrap.js';
import type { Statistic } from '../../domain/labels.js';
import { type ProtocolOverrides, resolveProtocol } from '../../domain/protocol.js';
import { runInSlices, type Steps } from '../../domain/steps.js';
import type { KeyPointNode } from '../graph/nodes.js';
import { type Place, placeOf } from '../graph/place.js';
import type { Reading } from '../graph/reading.js';
import { listingOf, type Page, type PageRequest, paginate } from '../listing/paginate.js';
import { perProtocol, qualityControl } from './quality-control.js';

/** A statistic that can be resampled has a `bootstrap`. */
export type Estimate = Statistic & { bootstrap?: (options: Bootstrap) => Promise<Interval> };

export type AgreementReport = Omit<Agreement, keyof AgreementStatistics> & Record<keyof AgreementStatistics, Estimate>;

export interface Confusion extends Omit<KeyPointConfusion, 'first' | 'second'> {
  first: KeyPointNode;
  second: KeyPointNode;
}

const SMALL_RESULT_BYTES = 2000;

export async function agreement(
  reading: Reading,
  subject: Place | KeyPointNode,
  overrides?: ProtocolOverrides | null,
): Promise<AgreementReport> {
  const { dataset, sides } = placeOf(subject.kind === 'KeyPoint' ? subject.side : subject);
  const scope: Scope =
    subject.kind === 'KeyPoint'
      ? { side: subject.side.position, keyPoint: subject.position }
      : { sides: sides.map(({ position }) => position) };
  const protocol = resolveProtocol(dataset.protocol, overrides);
  const quality = await qualityControl(reading, dataset, protocol);

  async function kept<T>(name: string, compute: () => Steps<T>): Promise<T> {
    const slot = `${name}:${subject.kind}:${subject.id}`;
    const computeOnce = async (): Promise<{ result: T; byteSize: number }> => ({
      result: await reading.compute(compute()),
      byteSize: SMALL_RESULT_BYTES,
    });
    return (await perProtocol(reading, dataset, protocol, slot, computeOnce)).result;
  }

  async function bootstrap(name: keyof AgreementStatistics, options: Bootstrap): Promise<Interval> {
    const settings = `${options.level}:${options.samples}:${options.seed}`;
    if (name === 'meanAnnotatorKappa')
      return kept(`${name}:${settings}`, () => annotatorKappaInterval(quality, scope, options));
    if (name === 'stanceAccuracy')
      return kept(`${name}:${settings}`, () => stanceAccuracyInterval(quality, scope, options));
    return (await kept(`coefficients:${settings}`, () => coefficientIntervals(quality, scope, options)))[name];
  }

  // Whole sides keep their own tallies, also past a write.
  const measured = await (subject.kind === 'KeyPoint'
    ? kept('agreement', () => measureAgreement(quality, scope))
    : runInSlices(measureAgreement(quality, scope)));
  const estimate = (name: keyof AgreementStatistics): Estimate => {
    const { value, undefinedBecause } = measured[name];
    return { value, undefinedBecause, bootstrap: (options) => bootstrap(name, options) } as Estimate;
  };
  return {
    ...measured,
    observed: estimate('observed'),
    fleissKappa: estimate('fleissKappa'),
    krippendorffAlpha: estimate('krippendorffAlpha'),
    gwetAc1: estimate('gwetAc1'),
    meanAnnotatorKappa: estimate('meanAnnotatorKappa'),
    stanceAccuracy: estimate('stanceAccuracy'),
  };
}

/** Null for a statistic that is not resampled. */
export async function intervalOf(
  { bootstrap }: Estimate,
  request?: BootstrapRequest,
): Promise<(Interval & Bootstrap) | null> {
  const options = resolveBootstrap(request);
  return bootstrap ? { ...options, ...(await bootstrap(options)) } : null;
}

const confusionsOf = remembered(findConfusions);

/** The most often swapped key points first. */
export async function listConfusions(
  reading: Reading,
  scope: Place,
  request: PageRequest & { protocol?: ProtocolOverrides | null },
): Promise<Page<Confusion>> {
  const { dataset, sides } = placeOf(scope);
  const quality = await qualityControl(reading, dataset, resolveProtocol(dataset.protocol, request.protocol));
  const found = await runInSlices(confusionsOf.each(sides.map(({ position }) => quality.sides[position])));
  const confusions = sides
    .flatMap(({ keyPoints }, index) =>
      found[index].map((pair) => ({ ...pair, first: keyPoints[pair.first], second: keyPoints[pair.second] })),
    )
    .sort((a, b) => b.swaps - a.swaps || a.first.id - b.first.id || a.second.id - b.second.id);
  return paginate(
    listingOf('confusions', confusions, ({ swaps, first, second }) => [-swaps, first.id, second.id]),
    request,
  );
}
