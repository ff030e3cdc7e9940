export const UNKNOWNS = ['wall', 'floor'] as const;

/** What becomes of a place that a map or a picture leaves neither wall nor floor. */
export type Unknown = (typeof UNKNOWNS)[number];
