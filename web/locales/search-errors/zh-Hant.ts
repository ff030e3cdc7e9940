import type { Translation } from '../catalogue.js';
import type { en } from './en.js';

export const zhHant: Translation<typeof en> = {};
