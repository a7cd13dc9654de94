import { unique } from '../../base/unique.ts';
import { withInvisibles } from './characters.ts';
import { withDecoded } from './encoded.ts';
import { readPage } from './html.ts';
import { readMail, type Attached, type ReadMail } from './mail.ts';
import { joinedUp, type Piece } from './pieces.ts';

export type Specimen =
  | { format: 'text' | 'html' | 'email'; text: string }
  | { format: 'file'; bytes: Uint8Array };

export interface Inspection {
  /** What a person is shown, as plain text. */
  seen: string;
  /** What a model can be given. */
  read: Piece[];
  findings: (Piece & { times: number })[];
  attachments: Attached[];
  /** The hosts that a mail app would have contacted. */
  remote: string[];
}

async function open(specimen: Specimen): Promise<ReadMail> {
  if (specimen.format === 'file') return readMail(specimen.bytes);
  const text = specimen.text.replace(/^\ufeff/, '').replaceAll('\r\n', '\n');
  if (specimen.format === 'email') return readMail(new TextEncoder().encode(text));
  const page = specimen.format === 'html' ? readPage(text) : { pieces: [{ text }], remote: [] };
  return { ...page, attachments: [] };
}

/** One trick can sit inside another, such as base64 in a comment. */
function lookedInto(piece: Piece): Piece[] {
  const inner = joinedUp(
    withInvisibles(piece.text).flatMap((each) => (each.veil ? each : withDecoded(each.text))),
  );
  return inner.map((each) => (each.veil ? each : { ...piece, text: each.text }));
}

const tidy = (text: string) =>
  text
    .replace(/[^\S\n]+/g, ' ')
    .replace(/ ?\n ?/g, '\n')
    .replace(/\n{3,}/g, '\n\n');

export async function inspectHidden(specimen: Specimen): Promise<Inspection> {
  const { pieces, attachments, remote } = await open(specimen);
  const read = joinedUp(pieces)
    .flatMap(lookedInto)
    .map((piece) => ({ ...piece, text: piece.veil ? tidy(piece.text).trim() : tidy(piece.text) }))
    .filter(({ text }) => text);
  const findings = new Map<string, Inspection['findings'][number]>();
  for (const piece of read.filter(({ veil, usual }) => veil && !usual)) {
    const key = `${piece.how}\n${piece.text}`;
    findings.set(key, { ...piece, times: (findings.get(key)?.times ?? 0) + 1 });
  }
  return {
    seen: tidy(read.map(({ veil, text }) => (veil ? '' : text)).join('')).trim(),
    read,
    findings: [...findings.values()],
    attachments,
    remote: unique(
      remote.flatMap((address) =>
        URL.canParse(address, 'https://a.test') ? new URL(address, 'https://a.test').host : [],
      ),
    ),
  };
}
