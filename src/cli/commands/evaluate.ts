import { counted } from '../../domain/counted.js';
import { KpgraphError } from '../../domain/errors.js';
import { POLICIES, type Policy } from '../../domain/matching.js';
import type { CrossValidation } from '../../matching/files/model-card.js';
import { readConsistently } from '../../services/graph/read-consistently.js';
import {
  evaluationSheet,
  type EvaluationSheet,
  type SheetRequest,
} from '../../services/evaluating/evaluation-sheet.js';
import { crossValidateRecipe } from '../../services/training/train.js';
import { categoryTable, describeInterval, describeSelection, overallTable } from '../evaluation-tables.js';
import { formatTable } from '../format-table.js';
import { type RecipeOptions, toRecipeRequest } from '../recipe-options.js';
import { withApp } from '../with-app.js';

interface Options extends RecipeOptions, Omit<SheetRequest, 'protocol' | 'seed'> {
  model?: string[];
  policy?: Policy;
  threshold?: number;
  upperThreshold?: number;
  byTopic?: boolean;
  oneAtATime?: boolean;
  json?: boolean;
}

export async function run(options: Options): Promise<void> {
  const print = (result: object, describe: () => string[]): void =>
    void process.stdout.write(options.json ? `${JSON.stringify(result, null, 2)}\n` : describe().join('\n'));
  if (options.preset !== undefined) {
    const request = { ...(await toRecipeRequest(options)), oneAtATime: options.oneAtATime };
    const results = await withApp((app) => crossValidateRecipe(app, request));
    return print(results, () => describeFolds(results, options.policy));
  }
  if (options.folds ?? options.base ?? options.vectors ?? options.oneAtATime) {
    throw new KpgraphError(
      'BAD_USER_INPUT',
      '--folds, --base, --vectors and --one-at-a-time describe a cross-validation, so they need --preset NAME.',
    );
  }
  const { policy, threshold, upperThreshold } = options;
  const matchers = (options.model ?? [undefined]).map((model) => ({ model, policy, threshold, upperThreshold }));
  const sheet = await withApp((app) =>
    readConsistently(app, async (reading) =>
      evaluationSheet(reading, await reading.existingDataset(options.dataset), matchers, options),
    ),
  );
  print(sheet, () => describeSheet(sheet, options));
}

function describeFolds({ preset, folds, mean }: CrossValidation, only?: Policy): string[] {
  const rows = [
    ...(only ? [] : [{ names: ['chosen on dev'], results: mean.chosen }]),
    ...(only ? [only] : POLICIES).map((policy) => ({ names: [policy], results: mean.byPolicy[policy] })),
  ];
  const foldRows = folds.map((fold, index) => ({
    names: [String(index + 1), describeSelection(fold.selections[only ?? fold.chosenPolicy])],
    results: fold.byPolicy[only ?? fold.chosenPolicy],
  }));
  return [
    `${preset}: the mean over the test topics of ${counted(folds.length, 'fold')}, with thresholds from their dev topics.\n`,
    overallTable(['Policy'], rows),
    categoryTable(['Policy'], rows),
    overallTable(['Fold', 'Policy'], foldRows),
  ];
}

function describeSheet(
  { dataset, revision, evaluations, differences }: EvaluationSheet,
  { byTopic }: Options,
): string[] {
  const [{ topics, fittedTopicsLeftOut }] = evaluations;
  const notes = evaluations.flatMap(({ model, isTunedOnDev, unscoredPairs, warnings }) => [
    ...(isTunedOnDev ? [` ${model} was tuned on the dev split.`] : []),
    ...(unscoredPairs > 0
      ? [` ${model} has no score for ${counted(unscoredPairs, 'pair')}, and never selects those.`]
      : []),
    ...warnings.map((warning) => `\nWarning: ${warning}\n`),
  ]);
  const leftOut = fittedTopicsLeftOut > 0 ? `, leaving out ${fittedTopicsLeftOut} that a model was fitted on` : '';
  const errors = evaluations.flatMap(({ model, errors }) =>
    errors.map(({ kind, score, argument, keyPoint }) => [model, kind, score, keyPoint, argument]),
  );
  return [
    `${counted(topics, 'topic')} of ${dataset} at revision ${revision}${leftOut}.${notes.join('').trimEnd()}\n`,
    overallTable(
      ['Model', 'Policy'],
      evaluations.map((results) => ({ names: [results.model, describeSelection(results.selection)], results })),
    ),
    categoryTable(
      ['Model'],
      evaluations.map((results) => ({ names: [results.model], results })),
    ),
    formatTable(
      ['Model', '95% interval of F1', 'Best F1 at any thresholds'],
      evaluations.map(({ model, intervals, curve }) => [model, describeInterval(intervals.f1), curve.best?.f1 ?? null]),
    ),
    ...(differences.length > 0
      ? [
          formatTable(
            ['Models', 'F1 difference', '95% interval', 'p'],
            differences.map(({ first, second, f1Difference, interval, pValue }) => [
              `${first} - ${second}`,
              f1Difference,
              describeInterval(interval),
              pValue,
            ]),
          ),
        ]
      : []),
    ...(byTopic
      ? [
          overallTable(
            ['Model', 'Topic'],
            evaluations.flatMap(({ model, byTopic }) =>
              byTopic.map((results) => ({ names: [model, results.topic], results })),
            ),
          ),
        ]
      : []),
    ...(errors.length > 0 ? [formatTable(['Model', 'Error', 'Score', 'Key point', 'Argument'], errors)] : []),
  ];
}
