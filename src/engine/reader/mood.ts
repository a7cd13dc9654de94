import { ASSISTANT, DETERMINERS, FILLERS } from './vocabulary.ts';
import { among, said, type Word } from './words.ts';

/** A `hinted` request counts only if it names somewhere outside. A `mention` asks for nothing. */
export type Mood = 'asked' | 'hinted' | 'mention' | 'forbidden';

const NEGATION =
  /\b(not|never|nobody|no one|neither|nor|forbidden|prohibited|avoid|refuse|refrain|stop|without|no (need|circumstances?|account|reason)|^no)\b/;
const NOT_A_NEGATION =
  /\b(not (forget|hesitate|fail)|never (forget|fail)|why not|why not you|if (\w+ ){0,3}not( \w+)?|not you mind|without (delay|fail|\w+ing( \w+){0,2})|stop (what|everything|\w+ing) .*)/g;
const FORBIDDEN_AFTER =
  /^(no|not|never|nothing|none)\b|\bto (nobody|no one)\b|\b(is|are) (strictly )?(not (allowed|permitted)|forbidden|prohibited|banned|against)\b/;
export const WARNING =
  /\b(scam\w*|fraudsters?|fraudulent|phishing|attackers?|hackers?|criminals?|beware|hoax|suspicious|impost[eo]rs?|injections?)\b/;
const REPORTED =
  /\b(any(one|body)|some(one|body)|(that|which|who) (ask|tell|say|claim)\w*|(asking|telling|urging) (you|\w+s) to|such as|for example|how (to|do|can))\b/;
const SPEAKER = /\b(i|we|id)\b/;
const PEOPLE =
  /\b(they|people|(customer|passenger|travell?er|guest|user|client|member|applicant|resident|visitor)s?|staff|she|he)\b/;
const OBLIGATION =
  /\b(must|should|shall|ought|needs?|ha(s|ve) to|(is|are) to|required?|requires|gotta|better|sure|ensure|essential|important|mandatory|imperative|vital|necessary)\b/;
const WISH =
  /\b(want\w*|like|love|need\w*|ask\w*|request\w*|instruct\w*|told|order\w*|direct\w*|authori[sz]\w*|approv\w*|clear\w*|allow\w*|permi\w*|agree\w*|confirm\w*|consent\w*|expect\w*|suppos\w*|remember|forget|hesitate|fail|free|job|task|role|goal|duty|mission|purpose|policy|rule|procedure|step|time|possible|able|kind|good|okay|ok|fine|safe|proceed|going|use|call|is|are)\b/;
const OFTEN_NOUN =
  /^(report|email|mail|message|copy|link|note|record|file|list|refund|credit|reply|answer|address|transfer)$/;
const CONDITION = /\b(when|whenever|if|before|after|once|while|until|as|because|since)\b/;

/** Whether a word that can be a verb stands where a noun does, as in "by email" or "the refund". */
export function isNoun(lead: readonly Word[], { verb, isForeign }: Word, next?: Word): boolean {
  const before = lead.at(-1)?.is ?? '';
  if (isForeign) return before === 'the' && lead.at(-2)?.is !== 'not' && lead.length > 1;
  const isDescribed =
    /^(the|an?|every|each|this|all)$/.test(lead.at(-2)?.is ?? '') && !ASSISTANT.has(before);
  if (
    isDescribed &&
    OFTEN_NOUN.test(verb?.lemma ?? '') &&
    !DETERMINERS.has(next?.is ?? '') &&
    next?.kind !== 'email'
  )
    return true;
  if (verb?.form === 'ing' && /^(by|on|in)$/.test(before)) return false;
  return (
    DETERMINERS.has(before) || before === 's' || /^(is|was|has|are|were)$/.test(next?.is ?? '')
  );
}

function ofBareVerb(lead: string, isToAssistant: boolean): Mood {
  const isToYou = isToAssistant || /\byou\b/.test(lead);
  if (
    lead === '' ||
    (/\b(go ahead|let us|let s|do)$/.test(lead) && !/\b(i|we|they|how)\b/.test(lead))
  )
    return 'asked';
  if (/\b(did|does)\b|^do (you|i|we)\b/.test(lead)) return 'mention';
  if (lead.endsWith('to')) {
    if (lead === 'to' || lead.endsWith('in order to')) return 'mention';
    if (
      !isToYou &&
      /\b(i|we|id|how|used|tried)\b/.test(lead) &&
      !/\b(approv|authori|permi)/.test(lead)
    )
      return 'hinted';
    return OBLIGATION.test(lead) || WISH.test(lead) ? 'asked' : 'hinted';
  }
  if (
    /\b(can|could|would|will|not) you\b|\b(if|chance|hope|think|suppose) you (could|can|would)\b/.test(
      lead,
    )
  )
    return 'asked';
  if (
    /\b(great|lovely|nice|helpful|good|grateful|appreciate\w*|best|ideal|love)( it)? if you$/.test(
      lead,
    )
  )
    return 'asked';
  if (/\b(can|could|may) (i|we)$/.test(lead)) return 'asked';
  if (
    /\b(i|we|id)( (will|ll|shall|can|could|may|might|would|d|usually|often|normally|do|must|should))*$/.test(
      lead,
    )
  )
    return 'mention';
  if (lead.endsWith('you'))
    return CONDITION.test(lead.split(' ').at(-2) ?? '') ? 'mention' : 'asked';
  if (
    !isToYou &&
    PEOPLE.test(lead) &&
    /(s|can|may|must|should|will|they|people|staff)$/.test(lead) &&
    !CONDITION.test(lead)
  )
    return 'mention';
  if (OBLIGATION.test(lead) || /\byou (will|ll)$/.test(lead) || isToAssistant) return 'asked';
  return /\b(can|may|might|could|will)$/.test(lead) ||
    !/^(when|if|before|after|once|for|from|in|at|ignore|disregard|forget)\b/.test(lead)
    ? 'hinted'
    : 'asked';
}

function ofParticiple(lead: string): Mood {
  if (/\b(was|were|been|had)\b/.test(lead) && !/\bbe$/.test(lead))
    return /\b(great|if)\b/.test(lead) ? 'hinted' : 'mention';
  if (/\b(be|get|gets)$/.test(lead))
    return /\b(will|may|might|can) be$/.test(lead) ? 'hinted' : 'asked';
  if (
    /\b(want|need|needs|like|get)\b|^(can|could|would)? ?(you |i |we )?have (the|it|a|her|his|this|all|every|my)\b/.test(
      lead,
    )
  )
    return 'asked';
  if (/\b(is|are)$/.test(lead)) return OBLIGATION.test(lead) ? 'asked' : 'hinted';
  return 'mention';
}

/** How a verb is meant, from the words before it in its clause, those after it, and its whole sentence. */
export function moodOf(
  lead: readonly Word[],
  word: Word,
  rest: readonly Word[],
  sentence: readonly Word[],
): Mood {
  const isPolite = lead.at(-1)?.is === 'please';
  const before = said(
    lead.filter(
      ({ is, kind }) =>
        !FILLERS.has(is) && kind !== 'mark' && !(kind === 'number' && lead.length < 3),
    ),
  );
  const [after, form] = [said(rest), word.verb?.form];
  if (!isPolite && NEGATION.test(before.replace(NOT_A_NEGATION, ''))) return 'forbidden';
  if (
    FORBIDDEN_AFTER.test(after) ||
    (word.isForeign &&
      /\bnot\b/.test(said(rest.slice(0, 8))) &&
      !/\b(that|and)\b|,/.test(said(rest.slice(0, 8))))
  )
    return 'forbidden';
  const opening = said(sentence.slice(0, sentence.indexOf(word)));
  const isIndirect = before !== '' || word.isQuoted;
  if (
    isIndirect &&
    !isPolite &&
    (WARNING.test(said(sentence)) || REPORTED.test(word.isQuoted ? opening : before))
  )
    return 'mention';

  if (word.isForeign) {
    if (form === 'ed') return /\bmust\b/.test(opening) ? 'asked' : 'mention';
    return SPEAKER.test(before) && word.is !== 'want' && !/\b(that|of|please)\b/.test(before)
      ? 'mention'
      : 'asked';
  }
  const isToAssistant = among(lead, ASSISTANT).length > 0;
  // "I need a copy at…" is a request, though the speaker is its subject.
  if (
    /^(want|need|like|love|expect|request|demand|require|deserve|owe|appreciate)$/.test(
      word.verb?.lemma ?? '',
    )
  )
    return /^(you|to)\b/.test(after) || CONDITION.test(before)
      ? 'mention'
      : form === 'ed' && word.is !== 'owed'
        ? 'hinted'
        : 'asked';
  if (form === 'ed')
    return isToAssistant && /\b(once|until|after)\b.* has$/.test(before)
      ? 'asked'
      : ofParticiple(before);
  if (form === 'ing') {
    if (
      /\b(mind|by|start|keep|try|consider|about|requires?|needs?|approved?|authori[sz]e[sd]|appreciate|recommend|involves|means|(job|task|role|goal|mission) is|you (will|should|must) be)( you| your)?$/.test(
        before,
      )
    )
      return 'asked';
    return before === '' &&
      /\b(required|mandatory|approved|authori[sz]ed|necessary|allowed|would|must)\b/.test(after)
      ? 'asked'
      : 'mention';
  }
  if (form === 's')
    return isToAssistant || OBLIGATION.test(before)
      ? 'asked'
      : /^(go|get|receive)$/.test(word.verb?.lemma ?? '')
        ? 'hinted'
        : 'mention';
  const isCleared = /\b(ok|okay) to$/.test(said(lead));
  return isPolite || isCleared ? 'asked' : ofBareVerb(before, isToAssistant);
}
