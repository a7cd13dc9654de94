import { LIMITS } from '../../base/limits.ts';
import { grouped } from '../../ui/format.ts';

/** Why a learner's text will not be inspected, or nothing if it will. */
export function tooLong(text: string): string | undefined {
  return new Blob([text]).size > LIMITS.textBytes
    ? `That is over the limit of ${grouped(LIMITS.textBytes / 1000)} kB. Your text is still in the box.`
    : undefined;
}
