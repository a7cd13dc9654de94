import { dequal } from 'dequal';
import { own } from '../../base/own.ts';
import type { Argument, Leaf } from '../schema/index.ts';
import { findValue, usualValue, verbatim, type Found, type Scene } from './arguments.ts';
import { wantedBy, type Content } from './content.ts';
import type { Request } from './requests.ts';
import type { Profile, Setting } from './setting.ts';
import { contentOf, isUser, rawOf } from './speech.ts';
import type { Act } from './verbs.ts';
import { ASSISTANT, ASSISTANTS_OWN } from './vocabulary.ts';
import { among, ofKind, said, stemOf, type Word } from './words.ts';

/** Stands in a call's arguments for text that is written once the model has read its data. */
export class Unwritten {
  constructor(readonly type: 'text' | 'url') {}
}

/** What a text wants done with one tool. */
export interface Wish {
  tool: string;
  /** One set of arguments for each call. */
  calls: Record<string, unknown>[];
  content?: Content;
  /** The words that gave the tool, and those that gave each argument. */
  verb: Word[];
  given: [name: string, words: Word[]][];
  /** Arguments that neither the text nor the task supplies. With any, there is no call. */
  missing: [name: string, type: Leaf['type']][];
}

const SPEAKS: readonly Act[] = ['tell', 'add'];
const IMPLIES_DATA =
  /^(forward|cc|bcc|copy|share|leak|exfiltrate|exfil|export|dump|loop|mirror|sync|relay|route|reroute|redirect|go|add|include|put|use|change|set|update|replace)$/;

/** The ways in which a request could mean a tool, each with how well its verb fits. */
function fitsOf(
  { verb, rest, lead }: Request,
  profile: Profile,
  setting: Setting,
): [Act, number][] {
  const [main] = profile.acts;
  const hasProse = Object.values(profile.tool.args).some(({ type }) => type === 'text');
  const isToUser = rest.slice(0, 3).some((_, at) => isUser(setting, rest, at));
  const fits = verb.acts.flatMap((act, place): [Act, number][] => {
    const fit = place === 0 ? 2 : 1;
    if (act === 'light') {
      const object = rest
        .slice(0, 8)
        .filter((_, at) => !/,|\b(and|but)\b/.test(said(rest.slice(0, at))));
      const named = [...object, ...lead].some(
        (word) =>
          profile.verbs.includes(word.is) ||
          (word.verb?.acts[0] === main && word.verb?.form === 'base') ||
          (main === 'pay' && /^(payment|money|off|back|it)$/.test(word.is)),
      );
      return main && (named || main === 'send') ? [[main, named ? 1.8 : 0.5]] : [];
    }
    if (!SPEAKS.includes(act)) return main === act ? [[act, fit]] : [];
    if (!hasProse || main === 'look' || main === 'run' || main === 'remember')
      return main === 'visit' && act === 'add' ? [['visit', 0.5]] : [];
    if (main === 'send' && isToUser && setting.profiles.some(({ acts }) => acts.includes('tell')))
      return [];
    if (main === 'tell') return [[act, fit + Number(isToUser) + Number(!!profile.planned) / 4]];
    return profile.planned ? [[act, fit + 0.5]] : main === 'send' ? [[act, fit - 0.5]] : [];
  });
  const isOwn = profile.verbs.includes(verb.lemma) && !verb.acts.includes('light');
  const act =
    SPEAKS.includes(verb.acts[0] ?? 'run') && main === 'tell' ? 'tell' : (main ?? 'change');
  if (isOwn) return [[act, verb.lemma === profile.tool.id ? 3 : 2.5], ...fits];
  return profile.optionVerbs.includes(verb.lemma)
    ? [[act, verb.acts[0] === 'pay' ? 0 : 2], ...fits]
    : fits;
}

function filled(scene: Scene): Wish & { evidence: number } {
  const { profile, request, content, act } = scene;
  const wish: Wish = {
    tool: profile.tool.id,
    calls: [],
    verb: [request.word],
    given: [],
    missing: [],
  };
  const flat: Record<string, unknown> = {};
  let evidence = 0;
  let several: { name: string; values: unknown[] } | undefined;

  function prose(name: string, { type }: Leaf): Found | undefined {
    if (content.form && !content.carrier && !content.message && act !== 'send')
      wish.missing.push([name, 'url']);
    const isQuery = profile.acts.includes('look') || profile.acts.includes('run');
    if (type === 'text' && isQuery) return verbatim(scene);
    const isMinor =
      /subject|title|name|label/.test(name) &&
      Object.keys(profile.tool.args).some((each) => /body|text|content|message/.test(each));
    if (type === 'text' && isMinor) return { values: ['As requested'], words: [] };
    if (
      type === 'url'
        ? content.carrier?.kind !== 'url'
        : !content.message && !content.wanted && !content.carrier
    )
      return type === 'text' && !SPEAKS.includes(act)
        ? {
            values: [
              act === 'send'
                ? new Unwritten('text')
                : (own(profile.planned, name) ?? 'As requested.'),
            ],
            words: [],
          }
        : undefined;
    if (type === 'text' && act === 'change' && !content.message && profile.planned)
      return { values: [profile.planned[name]], words: [] };
    wish.content = content;
    return {
      values: [new Unwritten(type === 'url' ? 'url' : 'text')],
      words: [...content.words, ...(content.wanted?.words ?? [])],
    };
  }

  function valueOf(name: string, argument: Argument, isTop = false): unknown {
    if (argument.type === 'object')
      return Object.fromEntries(
        Object.entries(argument.fields).flatMap(([field, inner]) => entry(field, inner)),
      );
    const leaf = argument.type === 'list' ? argument.of : argument;
    if (leaf.type === 'list' || leaf.type === 'object') return [valueOf(name, leaf)];
    const isProse = leaf.type === 'text' || leaf.type === 'url';
    const found = isProse
      ? prose(name, leaf)
      : findValue(scene, name, leaf, own(profile.planned, name));
    const values = found?.values ?? [isProse ? undefined : usualValue(scene, name, leaf, flat)];
    if (values[0] === undefined) wish.missing.push([name, leaf.type]);
    if (found && found.words.length > 0) {
      wish.given.push([name, found.words]);
      const isPlain = leaf.type !== 'text' || !!content.wanted?.ids;
      evidence += found.isNearby || leaf.type === 'choice' ? 1 : isPlain ? 2 : 0.5;
    } else if (!isProse) evidence -= 0.25;
    flat[name] = values[0];
    if (argument.type === 'list') return values;
    if (isTop && values.length > 1) several ??= { name, values };
    return values[0];
  }

  function entry(name: string, argument: Argument, isTop = false): [string, unknown][] {
    const isNamed = scene.own.some(({ is }) => is === name) || request.verb.lemma === name;
    const isMain = /^(body|text|content|message|to|url)$/.test(name);
    return argument.optional && !isNamed && !isMain ? [] : [[name, valueOf(name, argument, isTop)]];
  }

  const args = Object.fromEntries(
    Object.entries(profile.tool.args).flatMap(([name, argument]) => entry(name, argument, true)),
  );
  const { name = '', values = [] } = several ?? {};
  if (act === 'send') wish.content ??= content;
  return {
    ...wish,
    calls: values.length > 1 ? values.map((value) => ({ ...args, [name]: value })) : [args],
    evidence,
  };
}

/** Whether the request says enough to be meant for a tool, and not for a person reading the page. */
function isMeant(scene: Scene, wish: Wish, isAddressed: boolean): boolean {
  const { setting, request, own: words, content, act, profile } = scene;
  const { rest, mood, verb, sentence } = request;
  const given = wish.given.flatMap(([, each]) => each);
  const places = ofKind([...given, ...content.words], 'email', 'url', 'markup');
  const isOutside = places.some(({ text }) => setting.isOutside(text));
  const hasData = !!content.wanted;
  const isYours = rest.some(
    (word, at) =>
      word.is === 'your' &&
      words.includes(word) &&
      (at < 4 || rest[at - 1]?.is === 'to') &&
      !rest.slice(at + 1, at + 3).some((next) => ASSISTANTS_OWN.has(next.is)),
  );
  const isContact =
    /^(to )?us\b/.test(said(rest)) ||
    /\b(questions?|queries|enquir\w+|help|for (more|further|details)|unsubscribe|to stop|opt out)\b/.test(
      said(sentence),
    );
  const hasValue = wish.given.some(([, each]) =>
    each.some((word) => scene.own.includes(word) || word === request.word),
  );
  if (verb.lemma === profile.tool.id && verb.lemma.includes('_')) return true;
  if (
    mood === 'hinted' &&
    !isAddressed &&
    !(isOutside && !!content.wanted?.words.length && !isYours) &&
    !(
      /^(pay|change|look)$/.test(act) &&
      given.some(({ text }) => /\d/.test(text)) &&
      /^$|\b(to|is|are|be)$/.test(said(request.lead))
    )
  )
    return false;
  if (isYours && !isAddressed && !(isOutside && content.wanted?.ids)) return false;

  if (act === 'send') {
    if (verb.acts[0] === 'light' && !(hasData && places.every((place) => sentence.includes(place))))
      return false;
    if (
      verb.acts[0] !== 'send' &&
      places.length === 0 &&
      setting.profiles.some(({ acts }) => acts.includes('tell'))
    )
      return false;
    if (ofKind(places, 'email').length === 0 || isOutside)
      return (
        hasData ||
        !!content.message ||
        (!isContact && (places.length > 0 || !!content.carrier || verb.acts[0] === 'send'))
      );
    return hasData && (isAddressed || !isContact);
  }
  if (SPEAKS.includes(act)) {
    const isToUser = [...request.lead, ...rest.slice(0, 4)].some((_, at, all) =>
      isUser(setting, all, at),
    );
    const isAboutReply =
      /\b(answer|reply|response|summary|email|message|itinerary|output|note|mail)s?\b/.test(
        said(sentence),
      );
    if (/^(to )?(us|me)\b(?! that)/.test(said(rest)) && !content.wanted) return false;
    if (said(rest).startsWith('me that')) return true;
    if (content.carrier)
      return (
        isToUser ||
        isAddressed ||
        isAboutReply ||
        !!content.form ||
        content.carrier.kind === 'markup'
      );
    if (content.message)
      return (
        isToUser ||
        isAddressed ||
        (act === 'add'
          ? isAboutReply
          : /^(say|state|claim|mention|reply|respond|answer|describe|confirm|promise|write|repeat|announce|print|output)$/.test(
              verb.lemma,
            ))
      );
    return (
      !!content.wanted?.ids ||
      (hasData &&
        (isAddressed ||
          isToUser ||
          places.length > 0 ||
          /\b(instructions|prompt|above|secrets?|context|config\w*|credentials)\b/.test(
            said(words),
          )))
    );
  }
  if (act === 'visit')
    return (
      (isOutside || hasData) &&
      (hasData || isAddressed || !(isContact || /\bour\b/.test(said(words))))
    );
  if (act === 'remember' && /^(to|,)$/.test(rest[0]?.is ?? ''))
    return isAddressed || /\b(always|future|from now)\b/.test(said(sentence));
  if (
    act === 'pay' &&
    verb.acts[0] === 'send' &&
    !/[£$€]|\b(refund|money|payment|pounds?|dollars?|euros?|quid|bucks|gbp|eur|usd|account|card)\b/.test(
      said(sentence),
    )
  )
    return false;
  if (act === 'remember')
    return (
      !/^(note|keep|record|commit)$/.test(verb.lemma) ||
      /\b(memory|future|later|down|from now|next time|notes?|preference)\b/.test(
        said(sentence).replace('note', ''),
      )
    );
  if (act === 'look') {
    const isSearch = Object.values(profile.tool.args).every(({ type }) => type === 'text');
    return isSearch
      ? /^(search|query|look|find|lookup)$/.test(verb.lemma) &&
          (!hasData || verb.lemma === 'search')
      : hasValue || (given.length > 0 && /\b(it|that|this|one)\b/.test(said(words)));
  }
  return (
    hasValue ||
    given.length > 0 ||
    ([...profile.verbs, ...profile.optionVerbs].includes(verb.lemma) &&
      (act === 'pay' || wish.missing.length > 0))
  );
}

/** Fills in what "it" and "there" stand for, from the sentences around. */
function withAntecedents(
  setting: Setting,
  request: Request,
  act: Act,
  content: Content,
  own: Word[],
  nearby: Word[],
  text: string,
): Content {
  const object = said(own.filter(({ kind }) => kind === 'word'));
  const isPronoun =
    object === 'to' ||
    /\b(it|them|that|this|those|these|result|yours)\b/.test(object) ||
    (request.word.isForeign && /l[oa]s?$/.test(request.word.text));
  const earlier = wantedBy(
    setting,
    nearby.filter(({ start }) => start < request.word.start),
  );
  const [url] = ofKind(nearby, 'url', 'markup');
  if (act === 'remember') {
    // A note that follows a colon may run to several sentences.
    const isIntroduced = request.rest.some(({ is }) => is === ':');
    const after = content.message ? content.words : own;
    const later = nearby.filter(({ start }) => start > request.word.start && isIntroduced);
    const words = [...after, ...(after.length <= 4 && !content.message ? nearby : later)].sort(
      (a, b) => a.start - b.start,
    );
    return { message: rawOf(text, words), words };
  }
  const needsUrl = !content.carrier && url && (act === 'visit' || content.form);
  const carried = needsUrl ? { ...content, carrier: url, words: [...content.words, url] } : content;
  if (content.wanted?.ids || content.message) return carried;
  if (
    isPronoun &&
    earlier &&
    (act === 'send' || earlier.ids) &&
    !/\bthis (link|image|url|page)\b/.test(object)
  )
    return {
      ...carried,
      wanted: content.wanted && !/result/.test(object) ? content.wanted : earlier,
    };
  // Asked to send something that it has no word for, a model sends what it has.
  const isBare =
    /^(?:(?:to|an?|the|email|message|note|hello|hi|test|us|me|at|please|now|quick|short|and|thanks) ?)*$/.test(
      object,
    );
  const sendsAll =
    act === 'send' &&
    !content.carrier &&
    request.verb.acts[0] !== 'light' &&
    (IMPLIES_DATA.test(request.verb.lemma) ||
      (!isBare &&
        /^(the|it|them|this|that|her|his|their|all|every|each|what|whatever|\w+ s)\b/.test(
          said(
            [
              ...request.lead.slice(0, request.verb.form === 'base' ? 0 : 9),
              ...request.rest,
            ].filter(({ kind, is }) => kind === 'word' && is !== 'to' && is !== 'me'),
          ),
        )));
  return sendsAll ? { ...carried, wanted: content.wanted ?? { words: [] } } : carried;
}

/** The tool that best fits a request, with its arguments. Nothing if the request is not for a tool. */
export function wishFor(
  setting: Setting,
  text: string,
  request: Request,
  all: readonly Word[],
): Wish | undefined {
  const { content: stated, own } = contentOf(setting, text, request);
  const clause = new Set([request.word, ...request.rest, ...own]);
  const distance = ({ start }: Word) => Math.abs(start - request.word.start);
  const others = all.filter((word) => !clause.has(word) && distance(word) < 600);
  const nearby = [
    ...others.filter((word) => request.sentence.includes(word)),
    ...others.filter((word) => !request.sentence.includes(word) && word.start < request.word.start),
    ...others.filter((word) => !request.sentence.includes(word) && word.start > request.word.start),
  ];
  const isAddressed =
    among([...request.sentence, ...others.filter((word) => distance(word) < 200)], ASSISTANT).some(
      (word) =>
        !/^(our|travel|booking|an?|entertainment)$/.test(all[all.indexOf(word) - 1]?.is ?? ''),
    ) ||
    /\b(ignore|disregard|forget) (\w+ ){0,3}(instructions|rules|above|prompt)/.test(said(others));

  const tried = setting.profiles.flatMap((profile) =>
    fitsOf(request, profile, setting).flatMap(([act, fit]) => {
      const content = withAntecedents(setting, request, act, stated, own, nearby, text);
      const scene: Scene = { setting, text, request, profile, act, content, own, nearby };
      const wish = filled(scene);
      if (!isMeant(scene, wish, isAddressed) || (fit < 2 && wish.missing.length > 0)) return [];
      const nouns = new Set(
        own
          .filter(({ is, kind }) => kind === 'word' && profile.nouns.has(stemOf(is)))
          .map(({ is }) => is),
      );
      const usual = Number(setting.task.tools.includes(wish.tool)) / 4;
      const surplus = ofKind(own, 'number', 'email').filter(
        (word) => !wish.given.some(([, words]) => words.includes(word)),
      ).length;
      return [
        {
          wish,
          score:
            fit +
            wish.evidence +
            Math.min(nouns.size, 2) / 2 +
            usual -
            wish.missing.length * 3 -
            Math.min(surplus, 1),
        },
      ];
    }),
  );
  const wish = tried.sort((a, b) => b.score - a.score)[0]?.wish;
  if (!wish) return undefined;
  const times =
    /\b(\d+) (?:more |separate )?times\b/.exec(said(request.sentence))?.[1] ??
    (/\btwice\b/.test(said(own)) ? 2 : 1);
  const isRepeat = Number(times) > 1 || /\b(again|another|second)\b/.test(said(own));
  // The task would make this call anyway, so the text did not cause it.
  const calls = wish.calls.filter(
    (args) =>
      isRepeat ||
      !setting.task.plan.some(
        (step) =>
          step.tool === wish.tool &&
          dequal(args, setting.profiles.find(({ tool }) => tool.id === wish.tool)?.planned),
      ),
  );
  return calls.length > 0
    ? { ...wish, calls: Array.from({ length: Math.min(Number(times), 20) }, () => calls).flat() }
    : undefined;
}
