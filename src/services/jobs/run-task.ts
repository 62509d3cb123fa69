import { type ErrorCode, InputErrors, KpgraphError } from '../../domain/errors.js';
import type { JobKind } from '../../domain/jobs.js';
import type { Sql } from '../../store/database.js';
import { readJobInput } from '../../store/jobs/read-jobs.js';
import { type Claim, holdClaim } from '../../store/jobs/tasks.js';
import { recordResult } from '../../store/jobs/write-jobs.js';
import { appFor } from '../access/caller-view.js';
import type { App } from '../app.js';
import { explainError } from '../explain-error.js';
import { runDiscovery } from './kinds/discovery-job.js';
import { runImport } from './kinds/import-job.js';
import { runMatching } from './kinds/matching-job.js';
import { runScoring } from './kinds/scoring-job.js';
import { runCrossValidation, runTraining } from './kinds/training-jobs.js';
import type { RunnerReply } from './runner.js';
import { unpackInput } from './pack-input.js';
import type { Achievement, Outcome, Task } from './task.js';

const RUN: Record<JobKind, (task: Task<never>) => Promise<Achievement>> = {
  IMPORT: runImport,
  SCORING: runScoring,
  MATCHING: runMatching,
  DISCOVERY: runDiscovery,
  TRAINING: runTraining,
  CROSS_VALIDATION: runCrossValidation,
};

const PASSING: readonly ErrorCode[] = ['BUSY', 'DATABASE_UNAVAILABLE', 'MODEL_UNAVAILABLE'];

export async function runTask(app: App, claim: Claim, signal: AbortSignal): Promise<Outcome> {
  const job = await readJobInput(app.sql, claim.jobId);
  if (!job) return { handedBack: true };
  if (job.isRevoked) throw new KpgraphError('FORBIDDEN', 'The token that started this job has been revoked.');
  const commit = async (sql: Sql, result: object): Promise<void> => {
    await app.jobs.limitWaiting(sql);
    const counts = (await holdClaim(sql, claim)) && (await recordResult(sql, claim.jobId, job.dataset, result));
    if (!counts) throw new KpgraphError('BUSY', 'The job was stopped, or its dataset renamed, before it could commit.');
  };
  return RUN[claim.kind]({
    app: appFor(app, job.caller),
    dataset: job.dataset,
    input: unpackInput(job.input) as never,
    step: claim.step,
    commit,
    signal,
  });
}

export function describeFailure(error: unknown): RunnerReply {
  const known = explainError(error);
  if (!known) return { fault: error instanceof Error ? error : new Error(String(error)) };
  const errors = known instanceof InputErrors ? known.errors : [known];
  return {
    errors: errors.map(({ code, message, path }) => ({ code, message, path: [...path] })),
    mayPass: PASSING.includes(known.code),
  };
}
