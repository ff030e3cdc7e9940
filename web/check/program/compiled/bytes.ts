// Bytes as a string with a character for each, which JSON can carry.
import { strFromU8, strToU8 } from 'fflate';

export const textAsBytes = (text: string): string => strFromU8(strToU8(text), true);

export const bytesAsText = (bytes: string): string => strFromU8(strToU8(bytes, true));
