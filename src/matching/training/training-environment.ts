import type { ModelSources } from '../../neural/obtain-model.js';
import type { ScoringContext } from '../scorer.js';

/** Progress comes as a series of tasks, each of which counts from 0 to its own total at an even pace. */
export interface TrainingEnvironment extends ScoringContext {
  readonly sources: ModelSources;
  /** Keeps adapters, unfinished and finished, under a hash of their recipe, seed and data. */
  readonly workFolder: string;
}
