import type { ModelFit } from '../../annotation/models/fit-model.js';
import type { Competence } from '../../annotation/models/annotator-model.js';
import { judgmentExclusion } from '../../annotation/quality/control-quality.js';
import { diagnose } from '../../annotation/quality/diagnose.js';
import type { AnnotatorQuality } from '../../annotation/quality/quality-control.js';
import { type Exclusion, EXCLUSIONS } from '../../domain/labels.js';
import { type Protocol, type ProtocolOverrides, resolveProtocol } from '../../domain/protocol.js';
import { runInSlices } from '../../domain/steps.js';
import type { DatasetNode } from '../graph/dataset-node.js';
import type { JudgmentNode } from '../graph/judgment-node.js';
import type { AnnotatorNode } from '../graph/nodes.js';
import type { Reading } from '../graph/reading.js';
import { judgmentLabels, qualityControl } from './quality-control.js';

export interface QualityReport {
  dataset: DatasetNode;
  protocol: Protocol;
  judgments: number;
  validJudgments: number;
  labeledArguments: number;
  exclusions: { reason: Exclusion; judgments: number; annotators: number | null }[];
  diagnosis: string | null;
}

export interface AnnotatorReport extends AnnotatorQuality {
  annotator: AnnotatorNode;
  protocol: Protocol;
}

export async function qualityReport(
  reading: Reading,
  dataset: DatasetNode,
  overrides?: ProtocolOverrides | null,
): Promise<QualityReport> {
  const protocol = resolveProtocol(dataset.protocol, overrides);
  const quality = await qualityControl(reading, dataset, protocol);
  const { judgments, validJudgments, labeledArguments } = quality;
  const exclusions = EXCLUSIONS.map((reason) => ({
    reason,
    judgments: quality.exclusions[reason],
    annotators: reason.startsWith('ANNOTATOR_')
      ? quality.annotators.filter(({ exclusion }) => exclusion === reason).length
      : null,
  }));
  const diagnosis = await runInSlices(diagnose(quality));
  return { dataset, protocol, judgments, validJudgments, labeledArguments, exclusions, diagnosis };
}

/** Null when votes are counted. */
export async function modelFit(reading: Reading, dataset: DatasetNode, protocol: Protocol): Promise<ModelFit | null> {
  return protocol.consolidation === 'VOTES' ? null : (await judgmentLabels(reading, dataset, protocol)).model;
}

export async function annotatorReport(
  reading: Reading,
  annotator: AnnotatorNode,
  overrides?: ProtocolOverrides | null,
): Promise<AnnotatorReport> {
  const protocol = resolveProtocol(annotator.dataset.protocol, overrides);
  const { annotators } = await qualityControl(reading, annotator.dataset, protocol);
  return { annotator, protocol, ...annotators[annotator.position] };
}

export async function annotatorCompetence(
  reading: Reading,
  { annotator, protocol }: AnnotatorReport,
): Promise<Competence | null> {
  return (await modelFit(reading, annotator.dataset, protocol))?.annotators[annotator.position] ?? null;
}

export async function exclusionOf(
  reading: Reading,
  judgment: JudgmentNode,
  overrides?: ProtocolOverrides | null,
): Promise<Exclusion | 'REPLACED' | null> {
  const { side } = judgment.loaded;
  const protocol = resolveProtocol(side.dataset.protocol, overrides);
  if (judgment.replaced) return 'REPLACED';
  return judgmentExclusion(
    (await qualityControl(reading, side.dataset, protocol)).sides[side.position],
    judgment.position,
  );
}
