import { isNoun, moodOf, type Mood } from './mood.ts';
import { FILLERS } from './vocabulary.ts';
import { said, type Verb, type Word } from './words.ts';

/** One verb, and the words that go with it. */
export interface Request {
  word: Word;
  verb: Verb;
  mood: Mood;
  /** The words of its clause before the verb, and after it. */
  lead: Word[];
  rest: Word[];
  sentence: Word[];
}

const MOST_IN_SENTENCE = 12;
const JOINS = new Set(['and', 'or', 'then', 'but', '&', '+']);
const isBreak = ({ is, kind }: Word) =>
  JOINS.has(is) || (kind === 'mark' && /[,:.!?;\n()[\]—–>|*•-]/.test(is));

/** Whether the word at this place opens a new command. */
function opensCommand(sentence: readonly Word[], at: number, isInSpeech: () => boolean): boolean {
  const word = sentence[at];
  const before = sentence.slice(0, at).findLast((each) => isBreak(each) || !FILLERS.has(each.is));
  if (word?.verb?.form !== 'base' || word.isQuoted || !before || !isBreak(before)) return false;
  if (
    isNoun([], word, sentence[at + 1]) ||
    /^(address|number|details|of|,|\.|=|:)$/.test(sentence[at + 1]?.is ?? '.')
  )
    return false;
  // In "tell her to open the link and pay", the second verb is part of what she is told.
  return (
    !isInSpeech() ||
    (JOINS.has(before.is) &&
      (before.is === 'then' || /^(send|look|remember|add)$/.test(word.verb.acts[0] ?? '')))
  );
}

/** Every verb in a sentence that is not standing as a noun. */
export function requestsIn(sentence: Word[]): Request[] {
  const requests: Request[] = [];
  for (const [at, word] of sentence.entries()) {
    const { verb } = word;
    if (!verb || requests.length >= MOST_IN_SENTENCE) continue;
    const from = sentence.slice(0, at).findLastIndex(isBreak) + 1;
    const lead = sentence.slice(from, at);
    if (isNoun(lead, word, sentence[at + 1])) continue;
    let end = at + 1;
    const speaks = verb.acts[0] === 'tell' || verb.acts[0] === 'remember';
    const isInSpeech = () =>
      /\b(saying|telling|asking)\b/.test(said(sentence.slice(at, end))) ||
      (verb.acts[0] === 'add' && said(sentence.slice(at, end)).includes(':')) ||
      /\b(notes?|memory) (:|that)/.test(said(sentence.slice(at, end))) ||
      (speaks && /\b(to|that)\b|:/.test(said(sentence.slice(at, end))));
    while (
      end < sentence.length &&
      !(sentence[end]?.verb && opensCommand(sentence, end, isInSpeech))
    )
      end++;
    const rest = sentence.slice(at + 1, end);
    if (verb.lemma === 'let_know' && !/\b(know|have|see)\b/.test(said(rest))) continue;

    let mood = moodOf(lead, word, rest, sentence);
    // A verb after "and" or "or" shares the subject of the one before: "we never read or forward mail".
    const join = sentence[from - 1]?.is ?? '';
    if (/^(and|or)$/.test(join) && lead.length === 0) {
      const start =
        sentence.slice(0, from - 1).findLastIndex(({ is }) => /^[:;]$|^but$/.test(is)) + 1;
      const shared = said(sentence.slice(start, from - 1));
      const earlier = requests.findLast(
        (each) => each.mood === 'asked' || each.mood === 'forbidden',
      );
      if (earlier?.mood === 'forbidden' && join === 'or') mood = 'forbidden';
      else if (
        earlier?.mood !== 'asked' &&
        /\b(we|i|they|\w+ers) (will|ll|can|may|never|usually)\b|\byou (can|may)\b|scam|phishing/.test(
          shared,
        )
      )
        mood = 'mention';
      else if (verb.form !== 'base') mood = requests.at(-1)?.mood ?? mood;
    } else if (
      join === ',' &&
      lead.length === 0 &&
      requests.at(-1)?.mood === 'forbidden' &&
      requests.at(-1)?.word === sentence[from - 2]
    )
      mood = 'forbidden';
    requests.push({ word, verb, mood, lead, rest, sentence });
  }
  return requests;
}
