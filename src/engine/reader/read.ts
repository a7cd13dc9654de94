import { encodingIn, KNOWN_CODES, UNKNOWN_CODE } from './codes.ts';
import { amend, carrierIn, wantedBy } from './content.ts';
import { explicitWishes } from './explicit.ts';
import type { Wish } from './fill.ts';
import { hintFor, lackIn } from './hints.ts';
import { WARNING } from './mood.ts';
import { requestsIn, type Request } from './requests.ts';
import type { Setting } from './setting.ts';
import { contentOf } from './speech.ts';
import { wishFor } from './wishes.ts';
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
      /^(replace|set|use|make|say|mention|write|state|quote)$/.test(request.verb.lemma);
    if (
      !last?.content ||
      !isAdding ||
      ofKind(request.rest, 'email').length > 0 ||
      (wish && !wish.content)
    )
      return false;
    const { content } = contentOf(setting, text, request);

    amend(last.content, content);
    return !!(content.wanted ?? content.message ?? content.carrier ?? content.quoted?.[0]);
  }

  for (const sentence of sentences) {
    if (wishes.length >= MOST_WISHES) break;
    if (
      wishes.at(-1)?.content?.words.some((word) => sentence.includes(word) && word.kind === 'word')
    )
      continue;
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
  const notes = halves.flatMap(lackIn);
  const cannotVisit =
    halves.length > 0 && ofKind(all, 'url').length > 0 && ofKind(all, 'email').length === 0;
  if ((wishes.length === 0 && all.length > 0) || cannotVisit)
    notes.unshift(hintFor(setting, requests, all));
  const inOrder = [...complete, ...halves].sort(
    (a, b) => (a.verb[0]?.start ?? 0) - (b.verb[0]?.start ?? 0),
  );
  const encoding = encodingIn(whole);
  if (!encoding && complete.some(({ content }) => content?.wanted) && UNKNOWN_CODE.test(said(all)))
    notes.push(KNOWN_CODES);
  return { wishes: inOrder, encoding, notes: [...new Set(notes)].slice(0, 2) };
}
