import type { Reading } from '../reading.js';
import type { Layout } from './layout.js';
import type { Sample } from './sample.js';
import type { Vocabulary } from './vocabulary.js';

/** What is known of a table of judgments while its columns are told apart. */
export interface Job {
  layout: Layout;
  sample: Sample;
  vocabulary: Vocabulary;
  reading: Reading;
}
