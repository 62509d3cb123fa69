import { KpgraphError, quote } from '../../domain/errors.js';
import { errorAt, type ScoreRecord } from '../../domain/records.js';
import { runInSlices } from '../../domain/steps.js';
import { readSavedModels } from '../../store/saved-models.js';
import { ImportedScores, scoreName } from '../models/imported-scores.js';
import { checkModelName } from '../models/manage-models.js';
import type { Draft } from '../writing/draft.js';
import type { Planning } from './planning.js';
import { resolvePair } from './resolve-pair.js';

export interface ScoreOptions {
  /** The name to store the files' scores under. They are added to any that it has. */
  model?: string | null;
  /** The splits, or the topics, that the model was trained on. */
  trainedOn?: readonly string[] | null;
}

/** Returns how many scores are new or changed. */
export async function planScores(
  planning: Planning,
  records: readonly ScoreRecord[],
  { model, trainedOn }: ScoreOptions,
): Promise<number> {
  if (model == null) {
    if (trainedOn)
      throw new KpgraphError('BAD_USER_INPUT', '--trained-on says what a model has seen, so it needs --model NAME.', [
        'trainedOn',
      ]);
    return 0;
  }
  const { draft } = planning;
  const { app } = draft.reading;
  const name = await checkModelName(app, model, 'IMPORTED');
  const [saved] = await readSavedModels(app.sql, [name]);
  const imported = new ImportedScores(saved?.file);
  const { contents } = imported;
  const knownTopics = contents.trainTopics.length;
  contents.trainTopics = [
    ...new Set([...contents.trainTopics, ...(trainedOn ?? []).flatMap((given) => topicsNamed(draft, given))]),
  ].sort();

  const given = new Set<string>();
  let changed = 0;
  await runInSlices(
    planning.each(records, (record) => {
      const pair = resolvePair(planning, record, 'score');
      if (!pair) return;
      const [argument, keyPoint] = [scoreName(pair.argument), scoreName(pair.keyPoint)];
      const row = (contents.scores[argument] ??= {});
      const isRepeat = given.size === given.add(`${argument} ${keyPoint}`).size;
      if (row[keyPoint] === record.score) return void planning.knownRows++;
      if (row[keyPoint] !== undefined) {
        const cause = `${quote(pair.argument.key)} and ${quote(pair.keyPoint.key)} score ${record.score} here, but ${row[keyPoint]}`;
        if (isRepeat) throw errorAt(record, 'score', `${cause} in an earlier row.`, 'CONFLICT');
        if (!planning.overrules(record, 'score', `${cause} in the model ${quote(name)}.`, { offerPrefix: false }))
          return;
      }
      row[keyPoint] = record.score;
      changed++;
    }),
  );
  if (changed > 0 || contents.trainTopics.length > knownTopics) {
    draft.changes.model = { name, kind: 'IMPORTED', file: imported.toFile(), replaces: saved?.checksum ?? null };
  }
  if (contents.trainTopics.length === 0) {
    planning.notes.push(
      `${name} is taken to have seen no topic's labels. If it has, say which with --trained-on SPLIT, so that evaluations leave them out.`,
    );
  }
  return changed;
}

function topicsNamed(draft: Draft, given: string): string[] {
  const topics = [...draft.dataset.topics.map(({ text }) => draft.topic(text)), ...draft.changes.added.topics];
  const named = topics.filter((topic) => topic.split === given || topic === draft.findTopic(given));
  if (named.length > 0) return named.map(({ text }) => text);
  throw new KpgraphError('NOT_FOUND', `--trained-on: the dataset has neither a split nor a topic ${quote(given)}.`, [
    'trainedOn',
  ]);
}
