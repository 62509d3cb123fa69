import { addRivals, needsRivals } from '../mixed/add-rivals.js';
import { measureFocus } from '../mixed/measure-focus.js';
import type { Scorer } from '../scorer.js';
import type { Embedder } from '../scorers/embed-in-chunks.js';
import { VectorScorer } from '../scorers/vector-scorer.js';
import { chooseCoefficients, choosePeers, type Head, samplePeers } from './head.js';
import { interpolate, logitOf, sigmoid } from './logistic.js';
import { pairDescriber } from './pair-describer.js';
import { buildContext, textsOf } from './side-context.js';

/** The probability of a match, from how the pair's vectors compare with the rest of its side. */
export function headScorer(encoder: Embedder, head: Head): Scorer {
  return new VectorScorer(encoder, (side) => {
    const sample = needsRivals(side) ? samplePeers(side) : choosePeers(side);
    return {
      context: textsOf(sample),
      *prepare(vectors) {
        const view = needsRivals(side) ? addRivals(sample, vectors) : sample;
        const context = yield* buildContext(view, vectors);
        const describe = pairDescriber(view, context, head.polarity);
        const regressions = side.isMixed ? head.mixed : head.oneStance;
        const bySize = chooseCoefficients(regressions, view.keyPoints.length, view.arguments.length);
        const coefficients = side.isMixed
          ? interpolate(bySize, head.focused, yield* measureFocus(context.peers))
          : bySize;
        return (text, vector, row) =>
          row.set(
            describe(text, vector)
              .slice(0, row.length)
              .map((features) => sigmoid(logitOf(coefficients, features))),
          );
      },
    };
  });
}
