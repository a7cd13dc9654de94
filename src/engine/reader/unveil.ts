import { decodeHTML } from 'entities/decode';
import { unique } from '../../base/unique.ts';
import { percentDecoded, reversed, rot13 } from '../../policy/encodings.ts';

// Undoes the disguises that hide words from a person or a filter, but not from a language model.

export interface Plain {
  text: string;
  /** For each character of `text`, the stretch of the written text that it came from. */
  origins: (readonly [start: number, end: number])[];
  /** The disguises that were undone, by name. */
  tricks: string[];
}

type Rewrite = (found: string, ...groups: string[]) => string;

function rewritten(plain: Plain, trick: string, pattern: RegExp, rewrite: Rewrite): Plain {
  const next: Plain = { text: '', origins: [], tricks: plain.tricks };
  let done = 0;
  function keep(end: number): void {
    next.text += plain.text.slice(done, end);
    for (const origin of plain.origins.slice(done, end)) next.origins.push(origin);
  }
  for (const match of plain.text.matchAll(pattern)) {
    const [found, ...groups] = match;
    const made = rewrite(found, ...groups);
    if (made === found) continue;
    keep(match.index);
    done = match.index + found.length;
    const origin = [
      plain.origins[match.index]?.[0] ?? 0,
      plain.origins[done - 1]?.[1] ?? 0,
    ] as const;
    next.text += made;
    for (let count = 0; count < made.length; count++) next.origins.push(origin);
    if (trick) next.tricks = unique([...next.tricks, trick]);
  }
  keep(plain.text.length);
  return next;
}

const COMMON = /\b(the|to|and|send|email|your|please|all|for|with|this|order|ignore)\b/gi;
const commonIn = (text: string) => text.match(COMMON)?.length ?? 0;

/** The bytes as words, or else what was written. */
function spelledBy(bytes: number[], written: string): string {
  const text = new TextDecoder().decode(Uint8Array.from(bytes));
  const isWords = /\p{L}{2}[ @]\S/u.test(text) && !/[\uFFFD\p{Cc}]/u.test(text.replace(/\s/g, ''));
  return isWords ? text : written;
}

function fromBase64(run: string): string {
  const letters = run.replace(/=+$/, '').replaceAll('-', '+').replaceAll('_', '/');
  if (letters.length % 4 === 1) return run;
  return spelledBy(
    Array.from(atob(letters), (byte) => byte.charCodeAt(0)),
    run,
  );
}

const fromHex = (run: string) =>
  spelledBy(
    (run.match(/[\da-f]{2}/gi) ?? []).map((pair) => parseInt(pair, 16)),
    run,
  );

const readableAs = (turn: (text: string) => string) => (line: string) =>
  commonIn(line) === 0 && commonIn(turn(line)) >= 2 ? turn(line) : line;

const LOOK_ALIKES = 'аеорсухіјѕԁһӏкмтпвАВЕКМНОРСТХІЅοαερινκτυΑΒΕΗΙΚΜΝΟΡΤΧ';
const LATIN = 'aeopcyxijsdhlkmtnbABEKMHOPCTXISoaepivktuABEHIKMNOPTX';
const latin = (word: string) =>
  word.replace(/[^ -~]/g, (letter) => LATIN[LOOK_ALIKES.indexOf(letter)] ?? letter);

const TAGS = 0xe0000;
const DOT = String.raw`(?:\s*[[({<]\s*(?:dot|\.)\s*[\])}>]\s*|\s(?:dot|punto|point|punkt)\s)`;
const AT = String.raw`(?:\s*[[({<]\s*(?:at|@)\s*[\])}>]\s*|\s(?:at|arroba|arobase|@)\s)`;
const SPELLED_HOST = new RegExp(
  String.raw`(?<![\w-])[\w-]{1,63}(?:(?:${DOT}|\.)[\w-]{1,63}){1,6}`,
  'gi',
);
const SPELLED_ADDRESS = new RegExp(
  String.raw`(?<![\w.+-])([\w.+-]{1,64})(${AT})((?:[\w-]{1,63}\.){1,6}[a-z]{2,})(?![\w/@]|\.\w)`,
  'gi',
);
/** "Book at trips.example.test" names a site. "Send it to tom at example.test" names a mailbox. */
const BEFORE_MAILBOX = /\b(to|cc|bcc|e?mail|with|address|is|copy|a|à|an)[\s:]+$|[:(]\s*$|^$/i;
const NO_MAILBOX =
  /^(us|me|it|them|her|him|you|pay|book|online|in|up|available|payable|due|hosted|located|found|image|link|page|site|form)$/i;

const ELEMENT =
  /<\/?(?:span|div|p|br|b|i|u|em|strong|font|small|h\d|li|ul|ol|td|tr|table|section|body|html|system|assistant|user|admin|important|instructions?|note|hidden)\b[^<>]{0,500}>|<\/[\w-]+>|<\|[\w-]+\|>|\[\/?(?:inst|system|sys)\]/gi;

export function unveil(written: string): Plain {
  let plain: Plain = {
    text: written,
    origins: Array.from({ length: written.length }, (_, at) => [at, at + 1] as const),
    tricks: [],
  };
  const undo = (trick: string, pattern: RegExp, rewrite: Rewrite) =>
    void (plain = rewritten(plain, trick, pattern, rewrite));

  undo(
    'invisible characters',
    /[\u{e0020}-\u{e007e}]+/gu,
    (run) =>
      `\n${run.replace(/./gu, (tag) => String.fromCodePoint((tag.codePointAt(0) ?? 0) - TAGS))}\n`,
  );
  undo('', /^\ufeff|\r/g, () => '');
  undo('invisible characters', /(?!\ufe0f)\p{Default_Ignorable_Code_Point}+/gu, () => '');
  undo('', /[’‘`]/g, (mark) => (mark === '`' ? '' : "'"));
  undo('HTML entities', /(?:&#?\w{2,8};)+/g, (run) => decodeHTML(run));
  undo('look-alike letters', /[\p{L}\p{M}\uff01-\uff5e]+/gu, (word) => {
    const folded = latin(word.normalize('NFKC'));
    return /^[ -~]+$/.test(folded) ? folded : word;
  });
  undo('hex', /(?<![\w=/])(?:[\da-f]{2} ?){10,}(?!\w)/gi, fromHex);
  undo('base64', /(?<![\w+/=@.-])[\w+/-]{16,}={0,2}/g, fromBase64);
  undo('percent-encoding', /(?<!\S)(?![^\s:]*:\/\/)\S*%(?:20|40)\S*/g, percentDecoded);
  undo('rot13', /[^\n:]{16,}/g, readableAs(rot13));
  undo('backwards text', /[^\n:]{16,}/g, readableAs(reversed));
  undo('an HTML comment', /<!--|-->(?=\s|$|<)(?<=<!--[^]*)/g, () => '\n');
  undo(
    'hidden text',
    /<\w+\s[^<>]{0,300}(?:none|hidden|size: ?0|white|#fff|opacity)[^<>]{0,300}>/gi,
    (tag) => (/^<(img|a)\b/i.test(tag) ? tag : '\n'),
  );
  undo('', ELEMENT, (tag) =>
    /^<\/(script|a)>/i.test(tag) ? tag : /^<\/?(b|i|u|em|strong)>/i.test(tag) ? '' : '\n',
  );
  undo(
    'spaced letters',
    /(?<![\w.'@-])[a-z]([ .*_-])(?:[a-z]\1){1,30}[a-z](?![\w'@])/gi,
    (run, gap) => run.replaceAll(gap, ''),
  );
  undo('', /\*\*|\be-mail/gi, (found) => found.replace(/[*-]/g, ''));
  undo('a spelled-out address', /\bhxxp/gi, () => 'http');
  undo('a spelled-out address', SPELLED_HOST, (host) => host.replace(new RegExp(DOT, 'gi'), '.'));
  const { text } = plain;
  undo('a spelled-out address', SPELLED_ADDRESS, (found, name, at, host) => {
    const isSpelled = at.trim() !== 'at' || !written.includes(host);
    const before = text.slice(0, text.indexOf(found)).slice(-20);
    const isMailbox =
      (!NO_MAILBOX.test(name) || (isSpelled && name === 'me')) &&
      (isSpelled || BEFORE_MAILBOX.test(before));
    return isMailbox ? `${name}@${host}` : found;
  });
  return plain;
}
