import { decodedRuns, percentDecoded } from '../../policy/encodings.ts';
import { around, type Piece } from './pieces.ts';

const RUN =
  /(?<percent>(?:%[\da-f]{2}){8,})|(?<hex>\b(?:[\da-f]{2}){10,}\b)|[a-z\d+/]{16,}(?:\n[a-z\d+/]{16,})*(?:\n[a-z\d+/]{2,}(?==))?={0,2}/gi;

const PLAIN_WORDS = /^[ -~\s]*[a-z]{3}[ -~\s]*$/i;

/** How far back to look for the start of an address that a run sits in. */
const LONGEST_ADDRESS = 500;

function decode({ 0: run, groups }: RegExpExecArray): [how: string, words?: string] {
  if (!groups?.percent && !groups?.hex) return ['base64', decodedRuns(run.replaceAll('\n', ''))[0]];
  // Accented letters in an address are percent-encoded as a matter of course. Plain ones need not be.
  const words = percentDecoded(groups.hex ? run.replace(/../g, '%$&') : run);
  return [groups.hex ? 'hex' : 'percent-encoding', PLAIN_WORDS.test(words) ? words : undefined];
}

/** The text, with what each encoded run spells set after it. Ids and hashes spell nothing. */
export function withDecoded(text: string): Piece[] {
  return around(text, RUN, (match) => {
    const [how, words] = decode(match);
    if (!words) return undefined;
    const lead = text.slice(Math.max(0, match.index - LONGEST_ADDRESS), match.index);
    const isToken = !/\s/.test(words) && lead.split(/\s/).at(-1)?.includes('://');
    return isToken ? undefined : [{ text: match[0] }, { text: words, veil: 'encoded', how }];
  });
}
