// What the page and the sandbox's worker say to each other. Every message has exactly one reply.

/** Pyodide's or Clang's files, by name. */
export type ToolFiles = Record<string, Blob>;

/** In this order. Without the first, the harness is JavaScript. Clang needs no harness. */
export type Message =
  { python: ToolFiles } | { clang: ToolFiles } | { harness: string } | { request: string };

export type Reply = { text: string } | { error: string };

export const LONGEST_REPLY = 8_000_000;
/** A compiled program, as JSON. */
export const LONGEST_CLANG_REPLY = 100_000_000;
