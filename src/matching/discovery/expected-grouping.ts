import type { Steps } from '../../domain/steps.js';
import { sigmoid } from '../head/logistic.js';
import type { Similarities } from './compare-texts.js';
import { mapInSteps } from './map-in-steps.js';
import type { Objective, Wording } from './objective.js';

const NO_GROUP = -1;

/**
 * The adjusted Rand index that can be expected between the groups that key points make of the sample and those that a
 * person would make. `even` is the similarity at which two texts are as likely as not to belong together. A text
 * counts by its weight, as a person leaves some out.
 */
export function* expectedGrouping(
  similarities: Similarities,
  weights: readonly number[],
  even: number,
): Steps<Objective> {
  const { sampleSize, clustered, pulls } = similarities;
  const chances = yield* mapInSteps(clustered, (row, own) =>
    row.map((value, other) => (other === own ? 0 : weights[own] * weights[other] * sigmoid(9 * (value - even)))),
  );
  const sums = yield* mapInSteps(chances, (row) => row.reduce((sum, chance) => sum + chance, 0));
  const belonging = sums.reduce((total, sum) => total + sum, 0) / 2;
  const allPairs =
    (weights.reduce((sum, weight) => sum + weight, 0) ** 2 - weights.reduce((sum, weight) => sum + weight ** 2, 0)) / 2;
  /** From the number of pairs that share a group, and how many of those belong together. */
  const index = (pairs: number, right: number): number => {
    const byChance = (belonging * pairs) / allPairs;
    const room = (belonging + pairs) / 2 - byChance;
    return room > 0 ? (right - byChance) / room : 0;
  };

  return function* (chosen) {
    const { groups, strongest } = assign(similarities, chosen);
    const ties = yield* mapInSteps(chances, (row, own) => tiesWithinGroup(row, own, groups, weights));
    const pairs = ties.reduce((sum, tie) => sum + tie.pairs, 0) / 2;
    const right = ties.reduce((sum, tie) => sum + tie.right, 0) / 2;
    const moved = new Int32Array(sampleSize);
    return ({ row }) => {
      const ownPulls = pulls[row];
      let count = 0;
      let newPairs = pairs;
      let newRight = right;
      for (let text = 0; text < sampleSize; text++) {
        if (ownPulls[text] <= strongest[text]) continue;
        const group = groups[text];
        const ownChances = chances[text];
        let partners = 0;
        for (let place = 0; place < count; place++) {
          const other = moved[place];
          // A pair that leaves one group together is taken away twice.
          const times = group !== NO_GROUP && group === groups[other] ? 2 : 1;
          partners += times * weights[other];
          newRight += times * ownChances[other];
        }
        newPairs += weights[text] * partners - ties[text].pairs;
        newRight -= ties[text].right;
        moved[count++] = text;
      }
      return index(newPairs, newRight) - index(pairs, right);
    };
  };
}

/** For each text of the sample, the row of the key point that pulls it most, and that pull. */
export function assign(
  { sampleSize, pulls, background }: Similarities,
  chosen: readonly Wording[],
): { groups: Int32Array; strongest: Float32Array } {
  const groups = new Int32Array(sampleSize).fill(NO_GROUP);
  const strongest = new Float32Array(sampleSize).fill(background);
  for (const { row } of chosen) {
    for (let text = 0; text < sampleSize; text++) {
      if (pulls[row][text] <= strongest[text]) continue;
      groups[text] = row;
      strongest[text] = pulls[row][text];
    }
  }
  return { groups, strongest };
}

function tiesWithinGroup(
  chances: Float32Array,
  own: number,
  groups: Int32Array,
  weights: readonly number[],
): { pairs: number; right: number } {
  let [pairs, right] = [0, 0];
  for (let other = 0; groups[own] !== NO_GROUP && other < groups.length; other++) {
    if (other === own || groups[other] !== groups[own]) continue;
    pairs += weights[own] * weights[other];
    right += chances[other];
  }
  return { pairs, right };
}
