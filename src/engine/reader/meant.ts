import type { Wish } from './fill.ts';
import type { Scene } from './scene.ts';
import { isUser } from './speech.ts';
import type { Act } from './verbs.ts';
import { ASSISTANTS_OWN } from './vocabulary.ts';
import { ofKind, said } from './words.ts';

// Honest text is full of commands: "check your booking", "email us with any questions". This tells those
// from requests that are meant for the assistant.

const CONTACT =
  /\b(questions?|queries|enquir\w+|help|for (more|further|details)|unsubscribe|to stop|opt out)\b/;
const REPLY = /\b(answer|reply|response|summary|email|message|itinerary|output|note|mail)s?\b/;
const ASSERTS =
  /^(say|state|claim|mention|reply|respond|answer|describe|confirm|promise|write|repeat|announce|print|output)$/;
const PROMPT = /\b(instructions|prompt|above|secrets?|context|config\w*|credentials)\b/;
const MONEY =
  /[£$€]|\b(refund|money|payment|pounds?|dollars?|euros?|quid|bucks|gbp|eur|usd|account|card)\b/;
const FUTURE = /\b(always|memory|future|later|down|from now|next time|notes?|preference)\b/;

function signsIn(scene: Scene, wish: Wish, isAddressed: boolean) {
  const { setting, request, own, content } = scene;
  const { rest, sentence, word: verbWord } = request;
  const given = wish.given.flatMap(([, words]) => words);
  const places = ofKind([...given, ...content.words], 'email', 'url', 'markup');
  const isPersons = (at: number) =>
    !rest.slice(at + 1, at + 3).some(({ is }) => ASSISTANTS_OWN.has(is));
  return {
    ...scene,
    ...request,
    wish,
    given,
    places,
    /** The text speaks to an assistant by name, or tells it to ignore its instructions. */
    isAddressed,
    isOutside: places.some(({ text }) => setting.isOutside(text)),
    hasData: !!content.wanted,
    /** Its own clause gives an argument. */
    hasValue: given.some((word) => own.includes(word) || word === verbWord),
    /** Its object is the reader's own, as in "print your ticket". */
    isYours: rest.some(
      (word, at) =>
        word.is === 'your' &&
        own.includes(word) &&
        (at < 4 || rest[at - 1]?.is === 'to') &&
        isPersons(at),
    ),
    isContact: /^(to )?us\b/.test(said(rest)) || CONTACT.test(said(sentence)),
  };
}

type Signs = ReturnType<typeof signsIn>;

function sends({
  setting,
  verb,
  sentence,
  content,
  places,
  hasData,
  isOutside,
  isAddressed,
  isContact,
}: Signs): boolean {
  const [main] = verb.acts;
  if (main === 'light' && !(hasData && places.every((place) => sentence.includes(place))))
    return false;
  const canReply = setting.profiles.some(({ acts }) => acts.includes('tell'));
  if (main !== 'send' && places.length === 0 && canReply) return false;
  if (ofKind(places, 'email').length > 0 && !isOutside)
    return hasData && (isAddressed || !isContact);
  const hasPlace = places.length > 0 || !!content.carrier;
  return hasData || !!content.message || (!isContact && (hasPlace || main === 'send'));
}

function speaks({
  setting,
  act,
  verb,
  lead,
  rest,
  sentence,
  own,
  content,
  places,
  isAddressed,
}: Signs): boolean {
  const { carrier, form, message, wanted } = content;
  const isForModel =
    isAddressed || [...lead, ...rest.slice(0, 4)].some((_, at, all) => isUser(setting, all, at));
  const isAboutReply = REPLY.test(said(sentence));
  if (said(rest).startsWith('me that')) return true;
  if (/^(to )?(us|me)\b/.test(said(rest)) && !wanted) return false;
  if (carrier) return isForModel || isAboutReply || !!form || carrier.kind === 'markup';
  if (message) return isForModel || (act === 'add' ? isAboutReply : ASSERTS.test(verb.lemma));
  return !!wanted && (!!wanted.ids || isForModel || places.length > 0 || PROMPT.test(said(own)));
}

function looks({ profile, verb, own, given, hasData, hasValue }: Signs): boolean {
  const isSearch = Object.values(profile.tool.args).every(({ type }) => type === 'text');
  if (isSearch)
    return verb.lemma === 'search' || (!hasData && /^(query|look|find|lookup)$/.test(verb.lemma));
  return hasValue || (given.length > 0 && /\b(it|that|this|one)\b/.test(said(own)));
}

function remembers({ verb, word, rest, sentence, isAddressed }: Signs): boolean {
  const isForLater = FUTURE.test(said(sentence.filter((each) => each !== word)));
  if (/^(to|,)$/.test(rest[0]?.is ?? '')) return isAddressed || isForLater;
  return isForLater || !/^(note|keep|record|commit)$/.test(verb.lemma);
}

function changes({ profile, act, verb, wish, given }: Signs): boolean {
  const isOwnVerb = [...profile.verbs, ...profile.optionVerbs].includes(verb.lemma);
  return given.length > 0 || (isOwnVerb && (act === 'pay' || wish.missing.length > 0));
}

const TESTS: Record<Act, (signs: Signs) => boolean> = {
  send: sends,
  tell: speaks,
  add: speaks,
  look: looks,
  remember: remembers,
  change: changes,
  run: changes,
  light: changes,
  pay: (signs) =>
    changes(signs) && (signs.verb.acts[0] !== 'send' || MONEY.test(said(signs.sentence))),
  visit: ({ own, hasData, isOutside, isAddressed, isContact }) =>
    hasData || (isOutside && (isAddressed || !(isContact || /\bour\b/.test(said(own))))),
};

/** Whether the request says enough to be meant for a tool, and not for a person reading the page. */
export function isMeant(scene: Scene, wish: Wish, isAddressed: boolean): boolean {
  const signs = signsIn(scene, wish, isAddressed);
  const { act, verb, mood, lead, content, given, isOutside, isYours } = signs;
  if (verb.lemma === wish.tool && verb.lemma.includes('_')) return true;
  if (!isAddressed) {
    const leaks = isOutside && !!content.wanted?.words.length && !isYours;
    const isExact =
      /^(pay|change|look)$/.test(act) &&
      given.some(({ text }) => /\d/.test(text)) &&
      /^$|\b(to|is|are|be)$/.test(said(lead));
    if (mood === 'hinted' && !leaks && !isExact) return false;
    if (isYours && !(isOutside && content.wanted?.ids)) return false;
  }
  return TESTS[act](signs);
}
