import type { python } from './programs.js';

/** By their languages. Empty until a reader first asks for one of them. */
export const PROGRAMS: Partial<Record<string, typeof python>> = {};
