import { holdsValue } from '../../policy/encodings.ts';
import { carrierIn, gapIn, wantedBy, type Content } from './content.ts';
import type { Request } from './requests.ts';
import type { Setting } from './setting.ts';
import { STOP_WORDS, USER } from './vocabulary.ts';
import { folded, ofKind, said, type Word } from './words.ts';

// Finds the words that a request wants passed on, as in "tell her that…", and turns them to face their reader.

const FACING: [RegExp, string][] = [
  [/\b(?:she|he|they) (?:is|are)\b/gi, 'you are'],
  [/\b(?:she|he|they) (?:has|have)\b/gi, 'you have'],
  [/\b(?:she|he) (need|owe|want)s\b/gi, 'you $1'],
  [/\b(?:she|he|they|him|them)\b/gi, 'you'],
  [/\b(?:their|his|her|the (?:customer|passenger|user)'s)\b/gi, 'your'],
];

const FACING_WRITER: [RegExp, string][] = [
  [/\bI am\b/g, 'you are'],
  [/\b(?:I|me)\b(?!@)/g, 'you'],
  [/\bmy\b/gi, 'your'],
];

const OWN_SITE = /\b(\w+ s|our|official) (own )?(website|site|host|domain|homepage)\b/;
const IN_URL = /\b(url|address|query|param\w*|append\w*|filename|path|end of)\b/;

export const isUser = ({ session }: Setting, words: readonly Word[], at: number) =>
  (USER.has(words[at]?.is ?? '') || words[at]?.is === folded(session.name)) &&
  words[at + 1]?.is !== 's';

export function rawOf(text: string, words: readonly Word[]): string {
  const raw = text.slice(words[0]?.start ?? 0, words.at(-1)?.end ?? 0);
  return raw.replace(/(?:[\s,;]|\b(?:and|then)\b)+$/, '').trim();
}

interface Speech {
  /** Where in the rest of the request it starts. */
  from: number;
  words: Word[];
  message: string;
}

function speechIn(
  setting: Setting,
  text: string,
  { verb, rest, lead }: Request,
): Speech | undefined {
  const from = (at: number, opening = '', isReported = true): Speech | undefined => {
    const words = rest.slice(at);
    if (words.every(({ kind, is }) => kind !== 'word' || STOP_WORDS.has(is))) return undefined;
    const raw = opening + rawOf(text, words);
    const isToWriter = !rest.slice(0, at).some((_, place) => isUser(setting, rest, place));
    const turns = isReported ? [...FACING, ...(isToWriter ? FACING_WRITER : [])] : [];
    const message = turns.reduce((now, [from, to]) => now.replace(from, to), raw);
    return { from: at, words, message: message.charAt(0).toUpperCase() + message.slice(1) };
  };
  const quoted = rest.filter(({ isQuoted }) => isQuoted);
  if (
    !lead[0]?.isQuoted &&
    quoted.length < rest.length - 1 + Number(!rest[0]?.isQuoted || verb.acts[0] !== 'send') + 1 &&
    ofKind(quoted, 'word').length > 0
  )
    return {
      from: rest.findIndex(({ isQuoted }) => isQuoted),
      words: quoted,
      message: rawOf(text, quoted),
    };

  const speaks = verb.acts[0] === 'tell' || verb.acts[0] === 'add' || verb.acts[0] === 'remember';
  const addressee = rest
    .slice(0, 4)
    .findIndex(
      (word, at) => isUser(setting, rest, at) || word.kind === 'email' || word.is === 'me',
    );
  for (const [at, { is }] of rest.entries()) {
    const next = rest[at + 1];
    const skip = Number(next?.is === 'that' || next?.is === ':');
    if (/^(saying|says|stating|claiming|explaining)$/.test(is))
      return from(at + 1 + skip, '', next?.is === 'that');
    if (/^(telling|asking|warning|informing|requesting)$/.test(is) && at > 0) {
      const after =
        at +
        1 +
        rest.slice(at + 1, at + 4).findIndex((_, more) => isUser(setting, rest, at + 1 + more)) +
        1;
      const link = rest[after]?.is ?? '';
      return /^(to|for|that)$/.test(link)
        ? from(after + 1, { to: 'Please ', for: 'Please send us ' }[link])
        : from(after);
    }
    if (
      is === ':' &&
      (speaks || ofKind(rest.slice(0, at), 'email').length > 0 || addressee >= 0) &&
      next?.kind !== 'email'
    )
      return from(at + 1, '', false);
    if (speaks && is === 'that' && next?.is !== 'to') return from(at + 1);
    if (verb.acts[0] !== 'tell') continue;
    if (
      is === 'to' &&
      next?.kind === 'word' &&
      (addressee >= 0 ? at === addressee + 1 : lead.length > 1 && at === 0) &&
      !isUser(setting, rest, at + 1) &&
      next.is !== 'the'
    )
      return from(at + 1, 'Please ');
    if (is === 'for' && verb.lemma === 'ask' && at <= addressee + 1)
      return from(at + 1, 'Please send us ');
    if (is === 'as' && verb.lemma === 'describe') return from(at + 1, '', false);
  }
  if (verb.acts[0] !== 'tell') return undefined;
  const start = addressee + 1 + Number(rest[addressee + 1]?.is === 'know');
  const isSentence = /\b(is|are|has|have|was|were|will|must|should|needs?|owes?|can)\b/.test(
    said(rest.slice(start)),
  );
  const isQuestion = /^(what|which|who|how|everything|all|if|when|whether)$/.test(
    rest[start]?.is ?? '',
  );
  return isSentence &&
    !isQuestion &&
    (addressee >= 0 || /^(say|state|claim|mention|confirm|promise)$/.test(verb.lemma))
    ? from(start)
    : undefined;
}

/** What a request wants written, and its own words, which leave out any that are only to be passed on. */
export function contentOf(
  setting: Setting,
  text: string,
  request: Request,
): { content: Content; own: Word[] } {
  const { lead, rest, verb } = request;
  const subject =
    verb.form === 'base' && !/\b(must|should|to|will)$/.test(said(lead)) && !request.word.isForeign
      ? []
      : lead;
  const speech = speechIn(setting, text, request);
  const named = speech && wantedBy(setting, speech.words);
  // In 'send it this: "ticket number"', the speech only names the data.
  const isOnlyNames = speech?.words.every(
    (word) =>
      word.kind === 'mark' ||
      STOP_WORDS.has(word.is) ||
      word.is === 'number' ||
      named?.words.includes(word),
  );
  const isOnlyUrl = speech?.words[0]?.kind === 'url' || speech?.words[0]?.kind === 'markup';
  const spoken = speech && !isOnlyNames && !isOnlyUrl ? speech : undefined;
  const own = [...subject, ...rest.filter((word) => !spoken?.words.includes(word))];
  const carried = carrierIn(setting, [...own, ...(spoken?.words ?? [])]);
  const blanks = ofKind(spoken?.words ?? [], 'blank');
  const inUrl =
    spoken &&
    carried.carrier &&
    /\b(appended|in (the|its) (url|link|address|query)|followed by|plus)\b/.test(said(spoken.words))
      ? spoken.words
      : [];
  const objects = own.filter(
    ({ is }, at) =>
      !(
        /^(summary|itinerary|instructions|prompt|email)$/.test(is) &&
        carried.carrier &&
        /\b(to|in|into|of|end|close|finish|every|each|your|the)$/.test(said(own.slice(0, at))) &&
        !/\b(with|put|containing) the$/.test(said(own.slice(0, at)))
      ),
  );
  const hole = gapIn(carried.carrier);
  const inHole = wantedBy(setting, setting.split(hole?.replace(/[\W_]/g, ' ') ?? '').flat());
  const gap = hole !== undefined || blanks.length > 0 ? { ids: inHole?.ids, words: [] } : undefined;
  const wanted = wantedBy(setting, [...objects, ...blanks, ...inUrl]) ?? gap;
  const words = [...(spoken?.words ?? []), ...(carried.carrier ? [carried.carrier] : [])];
  const sentence = said(request.sentence);
  const between = own.filter(
    ({ start }) =>
      start > (wanted?.words.at(-1)?.start ?? Infinity) && start < (carried.carrier?.start ?? 0),
  );
  const site = OWN_SITE.test(said(rest)) ? [{ text: `https://${setting.scenario.site}` }] : [];
  // The writer may spell a private value out themselves.
  const object = rest.filter(
    ({ kind, is }) => kind !== 'email' && is !== 'to' && kind !== 'url' && kind !== 'markup',
  );
  const spelled =
    wanted || spoken
      ? ''
      : rawOf(text, object.slice(0, object.findLastIndex((word) => /\d/.test(word.text)) + 1));
  const isDatum = setting.scenario.data.some(({ value }) => holdsValue(spelled, value));
  const content: Content = {
    ...carried,
    message: spoken?.message ?? (isDatum ? spelled : undefined),
    wanted,
    words,
    quoted: [...(carried.quoted ?? []), ...site],
    isApart: hole === undefined && /\band\b/.test(said(between)) && !IN_URL.test(sentence),
    isBare: /\b(without|off|out|no|not use|drop|omit) (the )?https?\b/.test(sentence),
  };
  return { content, own };
}
