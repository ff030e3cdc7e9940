// What the page and the sandbox's worker say to each other. Every message has exactly one reply.

/** Pyodide's files, by name. */
export type PythonFiles = Record<string, Blob>;

/** In this order. Without the first, the harness is JavaScript. */
export type Message = { python: PythonFiles } | { harness: string } | { request: string };

export type Reply = { text: string } | { error: string };

export const LONGEST_REPLY = 8_000_000;
