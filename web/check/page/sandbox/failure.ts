/** Why an interpreter could not be started. None of it is the program's fault. */
export class SandboxError extends Error {
  constructor(
    readonly reason: 'python-absent' | 'clang-absent' | 'download' | 'start',
    cause?: unknown,
  ) {
    super(reason, { cause });
  }
}
