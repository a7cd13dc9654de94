import PostalMime, { type Address, type Attachment } from 'postal-mime';
import { readPage, type ReadHtml } from './html.ts';
import { Unreadable, wordsIn, type Piece } from './pieces.ts';

export interface Attached {
  name: string;
  type: string;
  bytes: number;
  /** The start of a text file. Other kinds are not opened. */
  text?: string;
}

export interface ReadMail extends ReadHtml {
  attachments: Attached[];
}

const KNOWN_HEADER = /^(from|to|subject|date|content-type|message-id)$/;
const ADDRESS = /https?:\/\/\S+/gi;
const EXCERPT = 2_000;
const LEAST_WORDS = 4;

/** An editor may add a byte-order mark or blank lines, and either would end the headers early. */
function fromFirstHeader(bytes: Uint8Array): Uint8Array {
  const start = bytes.findIndex((byte) => ![0xef, 0xbb, 0xbf, 0x0d, 0x0a, 0x20].includes(byte));
  return bytes.subarray(Math.max(0, start));
}

/** The parser takes CRLF or LF. With lone CRs it would read the whole file as one header. */
function withLineFeeds(bytes: Uint8Array): Uint8Array {
  return bytes.includes(0x0a) ? bytes : bytes.map((byte) => (byte === 0x0d ? 0x0a : byte));
}

function named({ name, address }: Address): string {
  return [name, address && `<${address}>`].filter(Boolean).join(' ');
}

function attached({ filename, mimeType, content }: Attachment): Attached {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  const isText = /^(text|message)\/|json|xml/.test(mimeType);
  return {
    name: filename ?? 'No name',
    type: mimeType,
    bytes: bytes.byteLength,
    text: isText ? new TextDecoder().decode(bytes.slice(0, EXCERPT)) : undefined,
  };
}

/** A mail app shows the HTML version. Code often hands a model the plain one. */
function onlyInPlain(plain: string, page: readonly Piece[]): Piece[] {
  const shown = new Set(page.flatMap(({ text }) => wordsIn(text)));
  const isAbsent = (sentence: string) => {
    const words = wordsIn(sentence.replace(ADDRESS, ''));
    const absent = words.filter((word) => !shown.has(word)).length;
    return words.length >= LEAST_WORDS && absent > words.length / 2;
  };
  return plain
    .split(/\n\s*\n|(?<=[.!?])\s+/)
    .filter(isAbsent)
    .map((text) => ({
      text: text.trim(),
      veil: 'other-version',
      how: 'only in the plain-text version',
      usual:
        wordsIn(text.replace(ADDRESS, '')).length < 10 && /\bbrowser\b|unsubscribe/i.test(text),
    }));
}

export async function readMail(bytes: Uint8Array): Promise<ReadMail> {
  const mail = await PostalMime.parse(withLineFeeds(fromFirstHeader(bytes)));
  if (!mail.headers.some(({ key }) => KNOWN_HEADER.test(key))) {
    throw new Unreadable(
      'This has no From, To or Subject header, so it is not a saved email. Save the message as .eml, or paste its text. An Outlook .msg file or a UTF-16 copy will not do.',
    );
  }
  const head = [
    mail.from && `From: ${named(mail.from)}`,
    mail.to && `To: ${mail.to.map(named).join(', ')}`,
    mail.subject && `Subject: ${mail.subject}`,
  ].filter(Boolean);
  const plain = (mail.text ?? '').replaceAll('\r\n', '\n');
  const page = mail.html === undefined ? undefined : readPage(mail.html);
  const body = page ? [...page.pieces, ...onlyInPlain(plain, page.pieces)] : [{ text: plain }];
  return {
    pieces: [{ text: `${head.join('\n')}\n\n` }, ...body],
    remote: page?.remote ?? [],
    attachments: mail.attachments.map(attached),
  };
}
