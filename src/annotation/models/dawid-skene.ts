import type { AnnotatorModel, Competence, Evidence, Expectations } from './annotator-model.js';

/** The least expected count and prior, which keeps logarithms finite. crowd-kit uses the same. */
const FLOOR = 1e-10;
/** An annotator who is expected to have met fewer true cases than this has no rate for them. */
const NEGLIGIBLE_COUNT = 1e-6;

/**
 * Dawid and Skene (1979): each annotator has a sensitivity and a specificity, and matches have one prior. Fitted by
 * maximum likelihood, starting from the shares of ticks.
 */
export class DawidSkene implements AnnotatorModel {
  initialPosterior(votes: number, raters: number): number {
    return votes / raters;
  }

  maximize({ prevalence, given, onMatches, onNonMatches }: Expectations): Evidence {
    const logChance = (counts: Float64Array, response: number): number => {
      const opposite = response ^ 1;
      const own = Math.max(counts[response], FLOOR);
      return Math.log(own / (own + (given[opposite] > 0 ? Math.max(counts[opposite], FLOOR) : 0)));
    };
    return {
      priorLogOdds: Math.log(Math.max(prevalence, FLOOR) / Math.max(1 - prevalence, FLOOR)),
      logRatios: given.map((_, response) => logChance(onMatches, response) - logChance(onNonMatches, response)),
    };
  }

  competence(annotator: number, { given, onMatches, onNonMatches }: Expectations): Competence {
    const [unticked, ticked] = [2 * annotator, 2 * annotator + 1];
    const rate = (right: number, wrong: number): number | null =>
      right + wrong < NEGLIGIBLE_COUNT ? null : right / (right + wrong);
    return {
      competence: (onMatches[ticked] + onNonMatches[unticked]) / (given[ticked] + given[unticked]),
      sensitivity: rate(onMatches[ticked], onMatches[unticked]),
      specificity: rate(onNonMatches[unticked], onNonMatches[ticked]),
    };
  }
}
