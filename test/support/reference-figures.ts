import { expect } from '@jest/globals';
import type { Server } from './server.js';

const COEFFICIENTS =
  'pairs observed { value } fleissKappa { value } krippendorffAlpha { value } gwetAc1 { value } stanceAccuracy { value }';

const byName = (rows, key, value) => Object.fromEntries(rows.map((row) => [row[key], row[value]]));
const values = (fields) =>
  Object.fromEntries(
    Object.entries(fields).map(([name, field]) => [name, field?.value === undefined ? field : field.value]),
  );

/** What the API says of a dataset's judgments, in the shape of the reference implementation's output. */
export async function referenceFigures(api: Server, name: string, protocol: object) {
  const { dataset } = await api.query(
    `query ($name: String!, $p: ProtocolInput) { dataset(name: $name) {
      qualityControl(protocol: $p) { judgments validJudgments labeledArguments exclusions { reason judgments } }
      agreement(protocol: $p) { ${COEFFICIENTS} meanAnnotatorKappa { value } }
      topics { nodes { text agreement(protocol: $p) { ${COEFFICIENTS} } } }
      categories(protocol: $p) { category count }
      pairLabels(protocol: $p) { label count }
      coverageCurve(protocol: $p) { keyPoints coverage }
      annotators(first: 1000) { nodes { key quality(protocol: $p) { judgments stanceErrorRate kappa { value } partners exclusion } } }
    } }`,
    { name, p: protocol },
  );
  const { UNLABELED, UNMATCHED, ...categories } = byName(dataset.categories, 'category', 'count');
  const { ANNOTATOR_BLOCKED, ...exclusions } = byName(dataset.qualityControl.exclusions, 'reason', 'judgments');
  expect([UNMATCHED, ANNOTATOR_BLOCKED]).toEqual([0, 0]);
  return {
    qualityControl: { ...dataset.qualityControl, exclusions },
    agreement: values(dataset.agreement),
    topics: Object.fromEntries(dataset.topics.nodes.map(({ text, agreement }) => [text, values(agreement)])),
    categories: { ...categories, tooFewJudgments: UNLABELED },
    pairLabels: byName(dataset.pairLabels, 'label', 'count'),
    coverageCurve: dataset.coverageCurve,
    annotators: Object.fromEntries(dataset.annotators.nodes.map(({ key, quality }) => [key, values(quality)])),
  };
}

/** For `toEqual`: the same structure, with every number within 1e-9. */
export function nearly(expected) {
  if (typeof expected === 'number') return expect.closeTo(expected, 9);
  if (Array.isArray(expected)) return expected.map(nearly);
  if (expected === null || typeof expected !== 'object') return expected;
  return Object.fromEntries(Object.entries(expected).map(([name, value]) => [name, nearly(value)]));
}
