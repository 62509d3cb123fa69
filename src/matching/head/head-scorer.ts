import { measureFocus } from '../mixed/measure-focus.js';
import type { Scorer } from '../scorer.js';
import type { Embedder } from '../scorers/embed-in-chunks.js';
import { VectorScorer } from '../scorers/vector-scorer.js';
import { pairDescriber } from './pair-describer.js';
import { chooseCoefficients, choosePeers, type Head } from './head.js';
import { interpolate, logitOf, sigmoid } from './logistic.js';
import { buildContext, textsOf } from './side-context.js';

/** The probability of a match, from how the pair's vectors compare with the rest of its side. */
export function headScorer(encoder: Embedder, head: Head): Scorer {
  return new VectorScorer(encoder, (side) => {
    const sample = choosePeers(side);
    const regressions = side.isMixed ? head.mixed : head.oneStance;
    const bySize = chooseCoefficients(regressions, sample.keyPoints.length, sample.arguments.length);
    return {
      context: textsOf(sample),
      *prepare(vectors) {
        const context = yield* buildContext(sample, vectors);
        const describe = pairDescriber(sample, context, head.polarity);
        const coefficients = side.isMixed
          ? interpolate(bySize, head.focused, yield* measureFocus(context.peers))
          : bySize;
        return (text, vector, row) =>
          row.set(describe(text, vector).map((features) => sigmoid(logitOf(coefficients, features))));
      },
    };
  });
}
