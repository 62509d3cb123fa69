import { CreateGraph1798848000000 } from './1798848000000-create-graph.js';

/** A released migration is never edited: a change to the schema is a new one at the end. */
export const ALL_MIGRATIONS = [CreateGraph1798848000000];
