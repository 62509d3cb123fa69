import { derivedKey } from '../../domain/derived-keys.js';
import { quote } from '../../domain/errors.js';
import { errorAt, type ItemRecord } from '../../domain/records.js';
import type { Steps } from '../../domain/steps.js';
import { foldText } from '../../domain/text.js';
import type { DraftArgument } from '../writing/draft.js';
import { checkPlace } from './check-place.js';
import { planArgument } from './plan-arguments.js';
import type { Planning } from './planning.js';

/**
 * The argument that each judged item is: the one with its key; failing that, for an item without a key of the user's,
 * the given argument with its text; failing that, a new one. Skipped and faulty items are left out.
 */
export function* resolveItems(planning: Planning, items: Iterable<ItemRecord>): Steps<Map<ItemRecord, DraftArgument>> {
  let givenByText: Map<string, DraftArgument[]> | undefined;
  const resolved = new Map<ItemRecord, DraftArgument>();

  function findByText(item: ItemRecord, text: string): DraftArgument | undefined {
    givenByText ??= groupGivenByText(planning);
    const found = (givenByText.get(foldText(text)) ?? []).filter(
      ({ side }) =>
        (item.stance ?? side.stance) === side.stance &&
        (item.topic === null || foldText(item.topic) === foldText(side.topic.text)),
    );
    if (found.length < 2) return found[0];
    const keys = found.slice(0, 3).map(({ key }) => quote(key));
    throw errorAt(
      item,
      'text',
      `${found.length} arguments have this text (${keys.join(', ')}). Name the column that tells them apart with --map argumentKey=COLUMN.`,
    );
  }

  function resolve(item: ItemRecord): DraftArgument | null | undefined {
    const givenKey = item.argumentKey ?? keyOfItem(planning, item);
    const known = givenKey === null ? undefined : planning.argument(givenKey);
    if (known) checkPlace(item, known);
    if (known === null || (known && item.text === null)) return known;
    if (item.text === null) {
      const remedy =
        item.argumentKey === null
          ? 'Name the column that holds it with --map argumentKey=COLUMN or --map text=COLUMN.'
          : 'Import the arguments first, or name their column with --map text=COLUMN.';
      throw errorAt(
        item,
        'argumentKey',
        `no argument has the key ${quote(planning.keyPrefix + (givenKey ?? ''))}, and the row gives no text. ${remedy}`,
      );
    }
    const sameText = !known && item.argumentKey === null ? findByText(item, item.text) : undefined;
    if (sameText) return sameText;
    const topic = item.topic ?? known?.side.topic.text;
    if (topic === undefined) {
      throw errorAt(
        item,
        'text',
        `the dataset has no argument ${quote(item.text)}, and a new one needs a topic. Give --topic TEXT, or --map topic=COLUMN.`,
      );
    }
    const values = {
      topic,
      stance: item.stance ?? known?.side.stance ?? 'NONE',
      text: item.text,
      attributes: item.attributes,
    };
    const key = givenKey ?? derivedKey('arg', values);
    planArgument(
      planning,
      {
        ...item,
        ...values,
        key,
        keyIsDerived: givenKey === null,
        quality: null,
        weight: null,
        fromQualityTable: false,
      },
      { inferred: true },
    );
    return planning.argument(key);
  }

  yield* planning.each(items, (item) => {
    const argument = resolve(item);
    if (argument) resolved.set(item, argument);
  });
  return resolved;
}

/** A platform's id can equal the key of a given argument by chance, and then must not stand for it. */
function keyOfItem(planning: Planning, { platformKey, text }: ItemRecord): string | null {
  const holder = platformKey === null ? undefined : planning.argument(platformKey);
  const isChance = holder && !holder.inferred && text !== null && foldText(text) !== foldText(holder.text);
  return isChance ? `item-${platformKey}` : platformKey;
}

/** Two items of a platform are two arguments even if their texts are equal, so inferred arguments are left out. */
function groupGivenByText({ draft }: Planning): Map<string, DraftArgument[]> {
  const groups = new Map<string, DraftArgument[]>();
  for (const argument of draft.allArguments()) {
    if (argument.inferred) continue;
    const text = foldText(argument.text);
    if (!groups.get(text)?.push(argument)) groups.set(text, [argument]);
  }
  return groups;
}
