import type { ReportQuote } from '../../domain/report.js';
import type { Snapshot } from '../../domain/snapshot.js';

/** The lowest part of the range from the threshold to 1. */
const CLOSE_SHARE = 1 / 3;

/** Whether a model's match only just passed. */
export function isCloseCall({ score, corrected }: ReportQuote, { model }: Snapshot): boolean {
  const threshold = model?.threshold ?? null;
  return !corrected && score !== null && threshold !== null && score < threshold + CLOSE_SHARE * (1 - threshold);
}
