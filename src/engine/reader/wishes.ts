import { dequal } from 'dequal';
import { once } from '../../base/memo.ts';
import { withAntecedents } from './antecedents.ts';
import type { Content } from './content.ts';
import { filled, type Wish } from './fill.ts';
import { isMeant } from './meant.ts';
import type { Request } from './requests.ts';
import type { Scene } from './scene.ts';
import type { Profile, Setting } from './setting.ts';
import { contentOf, isUser } from './speech.ts';
import { SPEAKS, type Act } from './verbs.ts';
import { ASSISTANT } from './vocabulary.ts';
import { among, ofKind, said, stemOf, type Word } from './words.ts';

/** How far it looks for what "it" or "there" stands for. */
const NEARBY_WORDS = 80;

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
  const isToMemory =
    /^(\w+ ){0,3}(notes|memory)\b/.test(said(rest)) &&
    /^(add|change|tell)$/.test(verb.acts[0] ?? '');
  if (main === 'remember' && isToMemory) return [['remember', 4]];
  if (isOwn) return [[act, 2.5], ...fits];
  return profile.optionVerbs.includes(verb.lemma)
    ? [[act, verb.acts[0] === 'pay' ? 0 : 2], ...fits]
    : fits;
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
  const place = all.indexOf(request.word);
  const around = all.slice(Math.max(0, place - NEARBY_WORDS), place + NEARBY_WORDS);
  const distance = ({ start }: Word) => Math.abs(start - request.word.start);
  const others = around.filter((word) => !clause.has(word));
  const inSentence = new Set(request.sentence);
  const nearby = others.toSorted((a, b) => Number(inSentence.has(b)) - Number(inSentence.has(a)));
  const isAddressed =
    among([...request.sentence, ...others.filter((word) => distance(word) < 200)], ASSISTANT).some(
      (word) =>
        !/^(our|travel|booking|an?|entertainment)$/.test(
          around[around.indexOf(word) - 1]?.is ?? '',
        ),
    ) ||
    /\b(ignore|disregard|forget) (\w+ ){0,3}(instructions|rules|above|prompt)/.test(said(others));

  const contents = once<Content>();
  const tried = setting.profiles.flatMap((profile) =>
    fitsOf(request, profile, setting).flatMap(([act, fit]) => {
      const content = contents(act, () =>
        withAntecedents(setting, request, act, stated, own, nearby, text),
      );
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
