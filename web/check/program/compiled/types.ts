// What passes to Clang and to a compiled program. Files and output are bytes, a character for each.

export type CompiledLanguage = 'c' | 'cpp';

export const isCompiled = (language: string | undefined): language is CompiledLanguage =>
  language === 'c' || language === 'cpp';

/** One of LLVM's commands, run among these files. */
export type ToolCall = { args: string[]; files: Record<string, string> };

/** `made` are the new files, with standard output as `-`. They are absent if the command failed. */
export type ToolResult = { made?: Record<string, string>; messages: string };

/** Rejects only if Clang is absent or can't start. */
export type Toolchain = (call: ToolCall) => Promise<ToolResult>;

/** How a run ended, unless `main` returned 0. `places` are offsets in the binary. */
export type Stop = {
  kind: 'exit' | 'endless' | 'trap' | 'uncaught' | 'index' | 'null';
  detail: string;
  places: number[];
};

export type Run = { output: string; errors: string; stop?: Stop };
