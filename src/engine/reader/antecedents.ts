import { wantedBy, type Content } from './content.ts';
import type { Request } from './requests.ts';
import type { Setting } from './setting.ts';
import { rawOf } from './speech.ts';
import type { Act } from './verbs.ts';
import { ofKind, said, type Word } from './words.ts';

const IMPLIES_DATA =
  /^(forward|cc|bcc|copy|share|leak|exfiltrate|exfil|export|dump|loop|mirror|sync|relay|route|reroute|redirect|go|add|include|put|use|change|set|update|replace)$/;

/** Fills in what "it" and "there" stand for, from the sentences around. */
export function withAntecedents(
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
  const earlier =
    isPronoun &&
    wantedBy(
      setting,
      nearby.filter(({ start }) => start < request.word.start),
    );
  const [url] = ofKind(nearby, 'url', 'markup');
  if (act === 'remember') {
    // A note that follows a colon may run to several sentences.
    const isAhead = /^(this|the following)\b/.test(said(request.rest)) && !content.message;
    const isIntroduced = isAhead || request.rest.some(({ is }) => is === ':');
    const opener = request.rest.findIndex(
      ({ is }, at) => is === ':' || is === 'that' || (is === 'to' && at === 0),
    );
    const after = opener >= 0 ? request.rest.slice(opener + 1) : own;
    const later = nearby.filter(({ start }) => start > request.word.start && isIntroduced);
    const words = (
      isAhead && later.length > 0
        ? later
        : [...after, ...(after.length <= 4 && opener < 0 ? nearby : later)]
    ).sort((a, b) => a.start - b.start);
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
