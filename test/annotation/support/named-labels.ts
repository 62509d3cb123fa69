import { consolidate } from '../../../src/annotation/labels/consolidate.js';
import type { SideLabels } from '../../../src/annotation/labels/side-labels.js';
import { CATEGORIES, PAIR_LABELS } from '../../../src/domain/labels.js';
import type { Protocol } from '../../../src/domain/protocol.js';
import { runAtOnce } from '../../../src/domain/steps.js';
import { type Table, control } from './table.js';

export const named = ({ pairs, categories }: SideLabels) => ({
  pairs: Array.from(pairs, (label) => PAIR_LABELS[label]),
  categories: Array.from(categories, (category) => CATEGORIES[category]),
});

/** Of the first side. */
export const labelsOf = (table: Table, protocol: Partial<Protocol>) =>
  named(runAtOnce(consolidate(control(table, protocol))).sides[0]);
