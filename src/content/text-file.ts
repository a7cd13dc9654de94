import { LIMITS } from '../engine/limits.ts';
import { InputError } from './input-error.ts';

export function checkSize(bytes: number, file: string): void {
  if (bytes > LIMITS.fileBytes)
    throw new InputError(`${file}: larger than the limit of ${LIMITS.fileBytes / 1e6} MB`);
}

export function decodeText(bytes: Uint8Array, file: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(`${file}: not UTF-8 text; save it again as UTF-8`);
  }
}
