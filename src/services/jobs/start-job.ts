import { KpgraphError } from '../../domain/errors.js';
import { JOB_LIMITS, type JobKind } from '../../domain/jobs.js';
import { digest } from '../../neural/digest.js';
import { readUnfinishedJobs, type UnfinishedJob } from '../../store/jobs/read-jobs.js';
import { insertJob, type NewJob } from '../../store/jobs/write-jobs.js';
import type { App } from '../app.js';
import { packInput } from './pack-input.js';

export interface JobRequest {
  kind: JobKind;
  /** Without an id, the job may create it. */
  dataset: { id: number | null; name: string | null };
  /** It goes to the worker as JSON. */
  input: object;
  /** If an unfinished job of this kind and dataset has the same, that job is returned. */
  purpose?: unknown;
}

/** Returns the job's id. It will run with the rights of the app's caller. */
export async function startJob(app: App, { kind, dataset, input, purpose }: JobRequest): Promise<number> {
  const job: NewJob = {
    kind,
    datasetId: dataset.id,
    datasetName: dataset.name,
    caller: app.caller,
    purpose: purpose === undefined ? null : digest([kind, dataset.id, purpose]),
    input: await packInput(input),
  };
  const id = await app.jobs.transaction(async (queue) => {
    const unfinished = await readUnfinishedJobs(queue.sql);
    const twin = unfinished.find((other) => other.purpose !== null && other.purpose === job.purpose);
    if (twin) return twin.id;
    checkRoom(unfinished, job);
    return insertJob(queue, job);
  });
  if (id === null) throw new KpgraphError('NOT_FOUND', 'The dataset has been deleted.', ['dataset']);
  app.jobs.emit('started');
  return id;
}

function checkRoom(unfinished: readonly UnfinishedJob[], job: NewJob): void {
  const refuse = (limit: string): never => {
    const remedy = 'Try again when some have finished, cancel some, or check that a worker is running.';
    throw new KpgraphError('BUSY', `The queue is full: it holds at most ${limit}. ${remedy}`);
  };
  const ofDataset = unfinished.filter(({ datasetId, datasetName }) =>
    datasetId === null ? datasetName === job.datasetName : datasetId === job.datasetId,
  );
  if (ofDataset.length >= JOB_LIMITS.unfinishedPerDataset)
    refuse(`${JOB_LIMITS.unfinishedPerDataset} unfinished jobs of one dataset`);
  if (unfinished.length >= JOB_LIMITS.unfinished) refuse(`${JOB_LIMITS.unfinished} unfinished jobs`);
  if (unfinished.reduce((sum, { inputBytes }) => sum + inputBytes, job.input.length) > JOB_LIMITS.inputBytes)
    refuse(`${JOB_LIMITS.inputBytes / 2 ** 20} MiB of compressed files`);
}
