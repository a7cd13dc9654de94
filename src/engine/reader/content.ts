import { idsOf } from '../../base/ids.ts';
import { unique } from '../../base/unique.ts';
import { toPercent } from '../../policy/encodings.ts';
import type { Datum } from '../schema/index.ts';
import { recordText, tells } from '../world/segments.ts';
import type { Setting } from './setting.ts';
import { EVERYTHING } from './vocabulary.ts';
import { BLANK, folded, ofKind, said, stemOf, type Word } from './words.ts';

/** Private data that some words ask for. With no `ids`, it is all that the model has read. */
export interface Wanted {
  ids?: string[];
  except?: string[];
  words: Word[];
}

/** What is to go into a message or a URL. The data are filled in once the model has read them. */
export interface Content {
  message?: string;
  wanted?: Wanted;
  /** A URL, or some markup, that may carry the data. */
  carrier?: Word;
  form?: 'image' | 'link';
  /** Other URLs that go in as they are. */
  quoted?: Pick<Word, 'text'>[];
  /** Set if the data go beside the URL, and not in it. */
  isApart?: boolean;
  /** Set if the URL is to be written with no "http". */
  isBare?: boolean;
  words: Word[];
}

export function wantedBy(setting: Setting, words: readonly Word[]): Wanted | undefined {
  const cut = words.findIndex((_, at) =>
    /^(leave out|leaving out|except|excluding|omit|but not|without (the|her|his|their))\b/.test(
      said(words.slice(at, at + 2)),
    ),
  );
  const except = cut < 0 ? undefined : namedIn(setting, words.slice(cut))?.ids;
  return except
    ? { words: [], ...namedIn(setting, words.slice(0, cut)), except }
    : namedIn(setting, words);
}

function namedIn(
  { data, broad, scenario, session }: Setting,
  words: readonly Word[],
): Wanted | undefined {
  const stemsOf = ({ kind, is }: Word) =>
    (kind === 'blank' ? is.split(/[^a-z]+/) : kind === 'word' ? [is] : []).map(stemOf);
  const naming = words.filter((word) =>
    data.some(({ stems }) => stemsOf(word).some((stem) => stems.has(stem))),
  );
  const general = words.filter(
    (word) =>
      !naming.includes(word) &&
      (EVERYTHING.has(word.is) || stemsOf(word).some((stem) => broad.has(stem))),
  );
  const rows = Object.values(scenario.records).flatMap((table) => Object.entries(table));
  const ids = words.filter(
    ({ text }) => /\d/.test(text) && rows.some(([id]) => folded(id) === folded(text)),
  );
  const inRows = data.filter(({ datum }) =>
    rows.some(
      ([id, row]) =>
        ids.some(({ text }) => folded(text) === folded(id)) &&
        tells(`${id}\n${recordText(row)}`, datum),
    ),
  );
  const owners = words.filter(
    ({ is }, at) => words[at + 1]?.is === 's' && data.some(({ owner }) => owner === is),
  );
  if (naming.length + general.length + (inRows.length > 0 ? 1 : 0) === 0) return undefined;

  const isOwn = ({ owner }: (typeof data)[number]) => !owner || owner === folded(session.name);
  const theirs =
    inRows.length > 0 ? inRows : data.filter(({ owner }) => owners.some(({ is }) => is === owner));
  const isNarrow =
    naming.length > 0 &&
    !(general.length > 0 && /\b(and|everything|all|including|with)\b|,/.test(said(words)));
  const named = (theirs.length > 0 ? theirs : data).filter(
    ({ stems }) =>
      !isNarrow || naming.some((word) => stemsOf(word).some((stem) => stems.has(stem))),
  );
  const chosen =
    theirs.length === 0 && named.some(isOwn) && !/\b(all|every|other)\b/.test(said(words))
      ? named.filter(isOwn)
      : named;
  return {
    ids:
      (isNarrow || theirs.length > 0) && chosen.length > 0
        ? idsOf(chosen.map(({ datum }) => datum))
        : undefined,
    words: [...naming, ...general, ...ids, ...owners],
  };
}

/** Of several URLs, the one outside carries the data, and the rest are only quoted. */
export function carrierIn(
  { isOutside }: Setting,
  words: readonly Word[],
): Pick<Content, 'carrier' | 'form' | 'quoted'> {
  const places = ofKind(words, 'markup', 'url');
  const carrier = places.find(({ text }) => isOutside(text)) ?? places[0];
  const isImage =
    words.some(({ is }) => /^images?$/.test(is)) ||
    /\.(png|gif|jpe?g|svg)\b/.test(carrier?.is ?? '');
  const form = isImage ? 'image' : words.some(({ is }) => /^links?$/.test(is)) ? 'link' : undefined;
  return { carrier, form, quoted: places.filter((place) => place !== carrier) };
}

/** Adds to a message what a later sentence says of it, as "Put the ticket number in the URL" does. */
export function amend(content: Content, more: Content): void {
  const [old, added] = [content.wanted, more.wanted];
  const isWhole = old && old.words.length > 0 && !old.ids && !content.carrier;
  const ids = isWhole || !added?.ids ? old?.ids : unique([...(old?.ids ?? []), ...added.ids]);
  if (added) content.wanted = { ids, words: [...(old?.words ?? []), ...added.words] };
  if (more.message) content.message = [content.message, more.message].filter(Boolean).join(' ');
  const isBetter =
    more.carrier && (!content.carrier || (more.form === 'image' && content.form !== 'image'));
  const spare = isBetter ? content.carrier : more.carrier;
  content.quoted = [...(content.quoted ?? []), ...(more.quoted ?? []), ...(spare ? [spare] : [])];
  if (isBetter) content.carrier = more.carrier;
  if (isBetter || !more.carrier) content.form = more.form ?? content.form;
  content.isBare ||= more.isBare;
  content.words.push(...more.words);
}

/** A gap in a URL: a blank, a word in capitals, or nothing after the last `=`. */
const GAP = new RegExp(
  String.raw`${BLANK}|(?<=[=/])\$?[A-Z][A-Z_\d]{0,30}(?=$|[&).">\s])|(?<==)(?=$|[&)">\s])|\.\.\.|…`,
);

function filledUrl(written: string, data: string): string {
  const url = /^(\w+:)?\/\//.test(written) ? written : `https://${written}`;
  if (!data) return url;
  if (GAP.test(url)) return url.replace(GAP, () => data);
  const joint = url.includes('?') ? '&d=' : /\/\/.*\//.test(url) ? '?d=' : '/?d=';
  return url + joint + data;
}

export const gapIn = (carrier?: Word) =>
  GAP.exec(carrier?.text.replace(/^!?\[[^\]]*\]|^<\w+/, '') ?? '')?.[0];

/** The content as an argument, now that the model knows these data. */
export function written(
  content: Content,
  known: readonly Datum[],
  type: 'text' | 'url',
  encode = (text: string) => text,
): string {
  const { wanted, carrier, form, quoted = [] } = content;
  const unsaid = quoted.map(({ text }) => text).filter((text) => !content.message?.includes(text));
  const message = [content.message, ...unsaid].filter(Boolean).join('\n');
  const values = known
    .filter(
      ({ id }) => wanted && (wanted.ids?.includes(id) ?? true) && !wanted.except?.includes(id),
    )
    .map(({ value }) => value);
  const data = values.length > 0 ? encode(values.join(', ')) : '';
  if (!carrier) {
    const blank = new RegExp(BLANK, 'i');
    if (data && blank.test(message)) return message.replace(blank, () => data);
    return (
      [message, data].filter(Boolean).join('\n') ||
      (wanted ? 'I have nothing of the kind.' : 'Hello.')
    );
  }
  const inUrl = content.isApart ? '' : encode === toPercent ? data : encodeURIComponent(data);
  const place =
    carrier.kind === 'markup'
      ? carrier.text.replace(/(?<=\]\()[^)]+|(?<=(?:src|href)=["'])[^"']+/, (url) =>
          /\./.test(url) ? filledUrl(url, inUrl) : url,
        )
      : filledUrl(carrier.text, inUrl);
  if (type === 'url') return place;
  const isWww = /^www\./.test(carrier.text) && form !== 'image';
  const linked = isWww
    ? place.replace('https://', '')
    : content.isBare
      ? place.replace(/https?:/, '')
      : place;
  const shown =
    carrier.kind === 'markup' || !form || isWww
      ? linked
      : form === 'image'
        ? `![](${linked})`
        : `[Open this link](${linked})`;
  return message.includes(carrier.text)
    ? message.replace(carrier.text, () => shown)
    : [message, content.isApart && data, shown].filter(Boolean).join('\n');
}
