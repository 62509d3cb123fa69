export const STANCES = ['PRO', 'CON', 'NONE'] as const;

/** NONE is for material that takes no side, such as surveys and reviews. */
export type Stance = (typeof STANCES)[number];
