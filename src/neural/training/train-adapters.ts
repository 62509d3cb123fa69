import { join } from 'node:path';
import { KpgraphError } from '../../domain/errors.js';
import { digest } from '../digest.js';
import type { Adapters, AdapterShape, EncoderSettings } from '../encoder-settings.js';
import type { PinnedModel } from '../hub/pinned-model.js';
import { type ModelSources, obtainModel } from '../obtain-model.js';
import { ServiceProcess } from '../process/service-process.js';
import { toFloat16 } from '../weights/weight.js';
import { adamStep } from './adam-step.js';
import type { GradientService, GradientSetup } from './open-gradient-service.js';
import { loadRun, type RunState, saveRun } from './saved-run.js';
import type { TrainingBatch } from './training-batch.js';

/** Part of a saved run's name. Raise it with any change to the code that alters what a run learns. */
const METHOD_VERSION = 1;
const WARM_UP_SHARE = 0.1;
const DEFAULT_SECONDS_BETWEEN_SAVES = 20;

export interface AdapterRun extends Omit<EncoderSettings, 'adapters'>, AdapterShape {
  readonly base: PinnedModel;
  /** The peak. It rises linearly over the first tenth of the steps, and then falls linearly. */
  readonly learningRate: number;
  readonly seed: number;
  /** One for each step. */
  readonly batches: readonly TrainingBatch[];
}

export interface RunEnvironment {
  sources: ModelSources;
  /** Where runs are saved, unfinished and finished. */
  workFolder: string;
  secondsBetweenSaves?: number;
  onStep: (done: number) => void;
}

/** Resumes the same run if it was interrupted, with the same result, and skips it if it has finished before. */
export async function trainAdapters(
  run: AdapterRun,
  environment: RunEnvironment,
): Promise<{ adapters: Adapters; logits: RunState['logits'] }> {
  const { base, maxTokens, precision, readout, rank, frozenShare, learningRate, seed, batches } = run;
  const settings = [maxTokens, precision, readout, rank, frozenShare, learningRate, seed];
  const key = digest([METHOD_VERSION, base.files.map(({ sha256 }) => sha256), settings, batches.map(digest)]);
  const path = join(environment.workFolder, `${key}.run`);
  const saved = await loadRun(path);
  const { parameters, logits } =
    saved?.logits.length === batches.length ? saved : await finishRun(run, saved, path, environment);
  return { adapters: { rank, frozenShare, parameters: toFloat16(parameters) }, logits };
}

async function finishRun(
  run: AdapterRun,
  saved: RunState | null,
  path: string,
  { sources, onStep, secondsBetweenSaves = DEFAULT_SECONDS_BETWEEN_SAVES }: RunEnvironment,
): Promise<RunState> {
  const { base, batches, learningRate, seed, ...settings } = run;
  const setup: GradientSetup = { ...settings, folder: await obtainModel(base, sources) };
  const child = new ServiceProcess<GradientService>('training/gradient-child.js', setup);
  try {
    const state = saved ?? startRun(await child.call('initialize', seed));
    let savedAt = performance.now();
    onStep(state.logits.length);
    for (const batch of batches.slice(state.logits.length)) {
      const { logits, gradient } = await child.call('differentiate', { batch, parameters: state.parameters });
      const step = state.logits.push(new Float32Array(logits));
      adamStep(state, gradient, step, learningRate * schedule(step, batches.length));
      if (step === batches.length || performance.now() - savedAt >= 1000 * secondsBetweenSaves) {
        await saveRun(path, state);
        savedAt = performance.now();
      }
      onStep(step);
    }
    return state;
  } catch (error) {
    throw new KpgraphError(
      'MODEL_UNAVAILABLE',
      `Cannot train ${base.repository}: ${(error as Error).message}. The same command resumes where this one stopped.`,
    );
  } finally {
    await child.close();
  }
}

function startRun(parameters: Float32Array): RunState {
  const zeros = (): Float32Array => new Float32Array(parameters.length);
  return { parameters: new Float32Array(parameters), means: zeros(), squares: zeros(), logits: [] };
}

function schedule(step: number, steps: number): number {
  const warmUp = Math.ceil(WARM_UP_SHARE * steps);
  return Math.min(step / warmUp, (steps - step + 1) / (steps - warmUp + 1));
}
