import { InputError } from '../../base/input-error.ts';
import { LIMITS } from '../../base/limits.ts';

export function checkSize(bytes: number, file: string): void {
  if (bytes > LIMITS.fileBytes)
    throw InputError.inFile(file, [
      { message: `larger than the limit of ${LIMITS.fileBytes / 1e6} MB` },
    ]);
}

export function decodeText(bytes: Uint8Array, file: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw InputError.inFile(file, [{ message: `not UTF-8 text; save it again as UTF-8` }]);
  }
}
