// What a model counts on ArgKP's dev topics when the stances are hidden: node bench/mixed-sides.js [MODEL]
import { formatTable } from '#built/cli/format-table.js';
import { readSettings } from '#built/cli/settings.js';
import { selectPairs } from '#built/evaluation/select-pairs.js';
import { openBuiltInModels } from '#built/matching/built-in-models.js';
import { readCsv } from './support/data.js';
import { shared } from './support/folders.js';

const [comments, keyPoints, labels] = ['arguments', 'key_points', 'labels'].map((name) =>
  readCsv(shared(`data/argkp/${name}_dev.csv`)),
);
const labelOf = new Map(labels.map((row) => [`${row.arg_id} ${row.key_point_id}`, Number(row.label)]));

const vectors = new Map();
const embeddings = {
  read: async (_, texts) => texts.map((text) => vectors.get(text)),
  write: async (_, texts, found) => texts.forEach((text, index) => vectors.set(text, found[index].slice())),
};

/** With `halves`, each side comes twice, with every other key point. */
function sidesOf({ pooled, halves }) {
  const nameOf = ({ topic, stance }) => (pooled ? topic : `${topic} ${stance}`);
  return [...new Set(keyPoints.map(nameOf))].flatMap((name) => {
    const [rows, own] = [comments, keyPoints].map((all) => all.filter((row) => nameOf(row) === name));
    const lists = halves ? [0, 1].map((half) => own.filter((_, index) => index % 2 === half)) : [own];
    return lists.map((list) => ({ rows, list }));
  });
}

/** A key point of the other stance is no match, and an undecided pair is left out. */
async function measure(model, sides, isMixed) {
  const texts = sides.map(({ rows, list }) => ({
    topic: rows[0].topic,
    arguments: rows.map((row) => row.argument),
    keyPoints: list.map((row) => row.key_point),
    isMixed,
  }));
  const pairs = (await model.scorer.score(texts, { embeddings })).flatMap((scores, side) => {
    const selected = selectPairs(scores, model.selections[model.defaultPolicy]);
    return sides[side].rows
      .flatMap((row) =>
        sides[side].list.map((one) =>
          one.stance === row.stance ? labelOf.get(`${row.arg_id} ${one.key_point_id}`) : 0,
        ),
      )
      .flatMap((label, pair) => (label === undefined ? [] : { label, selected: selected[pair] }));
  });
  const [counted, labeled, both] = [
    (pair) => pair.selected,
    (pair) => pair.label,
    (pair) => pair.selected && pair.label,
  ].map((test) => pairs.filter(test).length);
  return [counted / labeled, (2 * both) / (counted + labeled)];
}

const builtIn = openBuiltInModels(readSettings(process.env));
const model = builtIn.models.find(({ name }) => name === (process.argv[2] ?? 'standard'));
const rows = [];
for (const pooled of [true, false]) {
  for (const halves of [false, true]) {
    const sides = sidesOf({ pooled, halves });
    const results = [...(await measure(model, sides, undefined)), ...(await measure(model, sides, true))];
    rows.push([pooled ? 'both' : 'one', halves ? 'half' : 'all', ...results]);
  }
}
await builtIn.close();
process.stdout.write(
  formatTable(['Stances', 'Key points', 'Count / true', 'F1', 'As without a stance: count / true', 'F1'], rows),
);
