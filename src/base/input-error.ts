/** One thing that is wrong in a file. */
export interface FileFault {
  line?: number;
  message: string;
}

/** Bad input, described for the person who supplied it. `faults` says the same as data. */
export class InputError extends Error {
  constructor(
    message: string,
    readonly faults: readonly FileFault[] = [{ message }],
  ) {
    super(message);
  }

  static inFile(file: string, faults: readonly FileFault[]): InputError {
    const lines = faults.map(({ line, message }) => `${file}${line ? `:${line}` : ''}: ${message}`);
    return new InputError(lines.join('\n'), faults);
  }
}

export function faultsIn(error: unknown): readonly FileFault[] {
  return error instanceof InputError ? error.faults : [{ message: (error as Error).message }];
}
