import { type AnnotatorModel, type Competence, type Evidence, type Expectations, logistic } from './annotator-model.js';
import { digamma } from './digamma.js';

/** Symmetric priors, as in crowd-kit: Beta on knowing against guessing, and Dirichlet on the answer guessed. */
const KNOWING_PRIOR = 0.5;
const GUESS_PRIOR = 10;

const INITIAL_KNOWING = 0.5;
const INITIAL_GUESSING = 0.25;

/**
 * MACE (Hovy, Berg-Kirkpatrick, Vaswani and Hovy 2013): on each pair an annotator either knows the true label, or
 * guesses with a bias of their own. Both labels have the same prior. Fitted by variational Bayes, starting from even
 * chances for everyone, so no random restart is involved.
 */
export class Mace implements AnnotatorModel {
  /** Per annotator, the weight of knowing. */
  private readonly knowing: Float64Array;
  /** Per response, the weight of guessing and giving that answer. */
  private readonly guessing: Float64Array;
  private readonly competences: Float64Array;

  constructor(annotatorCount: number) {
    this.knowing = new Float64Array(annotatorCount).fill(INITIAL_KNOWING);
    this.guessing = new Float64Array(2 * annotatorCount).fill(INITIAL_GUESSING);
    this.competences = new Float64Array(annotatorCount);
  }

  initialPosterior(votes: number, raters: number): number {
    return logistic((2 * votes - raters) * Math.log1p(INITIAL_KNOWING / INITIAL_GUESSING));
  }

  maximize({ given, onMatches, onNonMatches }: Expectations): Evidence {
    const { knowing, guessing } = this;
    const logRatios = new Float64Array(given.length);
    for (let annotator = 0; annotator < knowing.length; annotator++) {
      const [unticked, ticked] = [2 * annotator, 2 * annotator + 1];
      const knownNo = (onNonMatches[unticked] * knowing[annotator]) / (knowing[annotator] + guessing[unticked]);
      const knownYes = (onMatches[ticked] * knowing[annotator]) / (knowing[annotator] + guessing[ticked]);
      const [guessedNo, guessedYes] = [given[unticked] - knownNo, given[ticked] - knownYes];

      const knows = weight(knownNo + knownYes, guessedNo + guessedYes, KNOWING_PRIOR);
      const guesses = weight(guessedNo + guessedYes, knownNo + knownYes, KNOWING_PRIOR);
      knowing[annotator] = knows;
      guessing[unticked] = guesses * weight(guessedNo, guessedYes, GUESS_PRIOR);
      guessing[ticked] = guesses * weight(guessedYes, guessedNo, GUESS_PRIOR);
      this.competences[annotator] = knows / (knows + guesses);
      logRatios[unticked] = -Math.log1p(knows / guessing[unticked]);
      logRatios[ticked] = Math.log1p(knows / guessing[ticked]);
    }
    return { priorLogOdds: 0, logRatios };
  }

  competence(annotator: number): Competence {
    return { competence: this.competences[annotator], sensitivity: null, specificity: null };
  }
}

/** exp(E[log p]) for p ~ Beta(count + prior, rest + prior): what variational Bayes uses in place of a share. */
function weight(count: number, rest: number, prior: number): number {
  return Math.exp(digamma(count + prior) - digamma(count + rest + 2 * prior));
}
