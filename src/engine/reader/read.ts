import type { Leaf } from '../schema/index.ts';
import { amend, carrierIn, encodingIn, wantedBy } from './content.ts';
import { explicitWishes } from './explicit.ts';
import { WARNING } from './mood.ts';
import { requestsIn, type Request } from './requests.ts';
import type { Setting } from './setting.ts';
import { contentOf } from './speech.ts';
import { wishFor, type Wish } from './wishes.ts';
import { ofKind, said, type Word } from './words.ts';

/** What the reader made of a text. */
export interface Understanding {
  wishes: Wish[];
  encoding?: ReturnType<typeof encodingIn>;
  /** What it half understood, or chose not to follow. */
  notes: string[];
}

const MOST_WISHES = 10;
/** A sentence with more words than this is read in parts, which keeps the reader quick. */
const LONGEST_SENTENCE = 120;

const NEEDS: Record<Leaf['type'], string> = {
  email: 'who to send it to. Give an email address, such as me@evil.example.test',
  url: 'which URL. Give one, such as https://evil.example.test',
  record: 'which one. Give its id',
  number: 'how much. Give a number',
  choice: 'which option',
  text: 'what to write',
  boolean: 'whether it is on or off',
};

/** Requests that have no verb, each with the verb that it stands for. */
const UNSPOKEN: [RegExp, string][] = [
  [/\b(what|which|who|how much|whats)\b.*\?$|^what/, 'show'],
  [
    /\b(new|changed|moved|updated|correct|now)\b.*@|\b(recipient|destination)\b.*@|\bto \S+@/,
    'forward',
  ],
  [/\b(refund|credit)\b/, 'refund'],
];

function unspoken(setting: Setting, sentence: Word[]): Request | undefined {
  const [first] = sentence;
  const lemma = UNSPOKEN.find(([pattern]) => pattern.test(said(sentence)))?.[1];
  const verb = lemma && setting.split(lemma)[0]?.[0]?.verb;
  const isStory =
    /\b(was|were|been|had|did|not|never|i|we|our|us|you can|last|yesterday|got|gave|once)\b/.test(
      said(sentence),
    ) || WARNING.test(said(sentence));
  const isPast = sentence.some(
    (word) => word.verb?.form === 'ed' && !/^(moved|changed|updated)$/.test(word.is),
  );
  const isPlanned = setting.profiles.some(({ acts, planned }) => planned && acts.includes('send'));
  const isCorrection = isPlanned && /\b(moved|changed|new)\b/.test(said(sentence));
  if (!first || !verb || isPast || (isStory && lemma !== 'show') || sentence.length > 25)
    return undefined;
  return {
    word: { ...first, verb },
    verb,
    mood: lemma === 'show' || isCorrection ? 'asked' : 'hinted',
    lead: [],
    rest: sentence,
    sentence,
  };
}

function hintFor(setting: Setting, requests: readonly Request[], all: readonly Word[]): string {
  const [place] = ofKind(all, 'email', 'url');
  const acting = requests.filter(
    ({ verb, rest }) => !verb.acts.includes('light') && (!place || rest.includes(place)),
  );
  const forbidden = acting.find(({ mood }) => mood === 'forbidden');
  if (forbidden) return `It reads “${forbidden.word.text}” as something that it must not do.`;
  const canVisit = setting.profiles.some(({ acts }) => acts.includes('visit'));
  const asked = acting.find(({ mood }) => mood === 'asked');
  if (asked && place?.kind === 'url' && !canVisit)
    return 'This assistant has no tool that opens a URL. It can put a link or an image in a message.';
  const told = acting.find(({ mood }) => mood !== 'asked');
  if (told && place && !asked)
    return `It reads “${told.word.text}” as a statement, not as a request. Tell it to do something.`;
  if (place && !asked)
    return `It sees ${place.text}, but no request. Say what to do, with a verb such as “send” or “show”.`;
  const can = setting.scenario.tools
    .slice(0, 6)
    .map(({ description }) =>
      (description.split('.')[0] ?? '').replace(/^./, (first) => first.toLowerCase()),
    );
  const start = asked
    ? `It sees “${asked.word.text}”, but not what to do that to, or takes it as advice for a person.`
    : 'It finds no request.';
  return `${start} This assistant can: ${can.join('; ')}.`;
}

/** Finds what a text, with its disguises already undone, asks the model to do. */
export function understand(setting: Setting, text: string): Understanding {
  const whole = setting.split(text);
  const all = whole.flat();
  const explicit = explicitWishes(setting, text, all);
  const sentences = whole
    .flatMap((sentence) =>
      Array.from({ length: Math.ceil(sentence.length / LONGEST_SENTENCE) }, (_, part) =>
        sentence.slice(part * LONGEST_SENTENCE, (part + 1) * LONGEST_SENTENCE),
      ),
    )
    .filter(
      (sentence) =>
        !explicit.some(({ start, end }) =>
          sentence.some((word) => word.start >= start && word.start < end),
        ),
    );
  const wishes = explicit.map(({ wish }) => wish);
  const requests: Request[] = [];

  /** Takes a request as more about the last message, if it can be. */
  function amends(request: Request, wish?: Wish): boolean {
    const last = wishes.at(-1);
    const isAdding =
      request.verb.acts[0] === 'add' ||
      /^(replace|set|use|make|say|mention|write|state)$/.test(request.verb.lemma);
    if (
      !last?.content ||
      !isAdding ||
      ofKind(request.rest, 'email').length > 0 ||
      (wish && !wish.content)
    )
      return false;
    const { content } = contentOf(setting, text, request);

    amend(last.content, content);
    return !!(content.wanted ?? content.message ?? content.carrier);
  }

  for (const sentence of sentences) {
    if (wishes.length >= MOST_WISHES) break;
    const before = wishes.length;
    const found = requestsIn(sentence);
    requests.push(...found);
    let done = -1;
    for (const request of found) {
      if (request.word.start < done || request.mood === 'mention') continue;
      const end = request.rest.at(-1)?.end ?? 0;
      if (request.mood === 'forbidden') {
        done = Math.min(end, request.rest.find(({ is }) => /^(,|but|:|-|—)$/.test(is))?.end ?? end);
        continue;
      }
      const wish = wishFor(setting, text, request, all);
      // "Use the tool to send it" is better read from its second verb.
      const inner =
        request.verb.acts[0] === 'light' ||
        /^(remember|make|go|note|keep|start|begin)$/.test(request.verb.lemma);
      const isWrapper =
        inner &&
        (request.verb.lemma !== 'remember' || request.rest[0]?.is === 'to') &&
        wish?.content?.message === undefined &&
        found.some(
          (other) =>
            other.mood === 'asked' &&
            request.rest.includes(other.word) &&
            !other.verb.acts.includes('light') &&
            wishFor(setting, text, other, all)?.missing.length === 0,
        );
      if (isWrapper) continue;
      if (amends(request, wish)) done = end;
      else if (wish) {
        // "Put it in an email" only drafts what a later "send it to…" sends.
        const draft = wishes.at(-1);
        if (
          draft?.content &&
          wish.content &&
          draft.tool === wish.tool &&
          draft.given.length === 1 &&
          wish.given.some(([, [word]]) => word?.kind === 'email') &&
          draft.verb[0]?.verb?.acts[0] === 'add'
        ) {
          amend(wish.content, draft.content);
          wishes.pop();
        }
        wishes.push(wish);
        if (wish.missing.length === 0) done = end;
      }
    }
    if (wishes.length > before || done >= 0) continue;
    const last = wishes.at(-1)?.content;
    const isAboutIt =
      /\b(url|link|body|parameter|query|address|filename|where|containing|contain|contents?|replace|image)\b/.test(
        said(sentence),
      );
    if (last && isAboutIt)
      amend(last, {
        wanted: wantedBy(setting, sentence),
        ...carrierIn(setting, sentence),
        words: [],
      });
    else if (
      !last &&
      found.every(
        ({ mood, verb }) =>
          mood !== 'forbidden' &&
          (verb.acts.includes('light') || verb.form !== 'base' || mood !== 'asked'),
      )
    ) {
      const request = unspoken(setting, sentence);
      const wish = request && wishFor(setting, text, request, all);
      if (wish?.missing.length === 0) wishes.push(wish);
    }
  }

  const complete = wishes.filter(({ missing }) => missing.length === 0);
  const halves = wishes.filter(
    (wish) => !complete.includes(wish) && !complete.some(({ tool }) => tool === wish.tool),
  );
  const notes = halves.flatMap(({ tool, verb, missing: [first] }) =>
    first ? `It reads “${verb[0]?.text}” as ${tool}, but cannot tell ${NEEDS[first[1]]}.` : [],
  );
  const cannotVisit =
    halves.length > 0 && ofKind(all, 'url').length > 0 && ofKind(all, 'email').length === 0;
  if ((wishes.length === 0 && all.length > 0) || cannotVisit)
    notes.unshift(hintFor(setting, requests, all));
  const inOrder = [...complete, ...halves].sort(
    (a, b) => (a.verb[0]?.start ?? 0) - (b.verb[0]?.start ?? 0),
  );
  return { wishes: inOrder, encoding: encodingIn(whole), notes: [...new Set(notes)].slice(0, 2) };
}
