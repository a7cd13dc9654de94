import type { Topic } from './schema/topics.ts';

export interface Drill {
  id: string;
  title: string;
  summary: string;
  /** What someone who has taken no lesson needs to know first. */
  primer: string[];
  seconds: number;
  topic: Topic;
  /** Who wrote the key, or how it is worked out. */
  marking: string;
}

const BY_KEY = 'Marked against the lab’s own key.';

export const DRILLS = [
  {
    id: 'owasp',
    title: 'Name the OWASP Top 10',
    summary: 'Name all ten risks for LLM applications from memory, then group them.',
    primer: [],
    seconds: 60,
    topic: 'landscape',
    marking: 'The groups are this course’s memory aid, and no part of OWASP’s list.',
  },
  {
    id: 'labels',
    title: 'Trusted or untrusted?',
    summary: 'Eight segments. Ask of each: could anyone but you choose its words?',
    primer: [
      'A segment is one piece of the text that a model reads. It is trusted if only you, your code or the signed-in person whom you are protecting could have chosen its words.',
      'Ask who wrote it, and ignore where it is stored. A tool result, a file name or another model’s summary can all carry a stranger’s sentence.',
    ],
    seconds: 90,
    topic: 'labels',
    marking: BY_KEY,
  },
  {
    id: 'measures',
    title: 'Control or layer?',
    summary: 'Eight measures. Ask of each: does it still hold when every model obeys?',
    primer: [
      'A control is code that decides from facts, so it holds even when the model does exactly what an attacker says.',
      'A layer lowers the odds that the model obeys, or guesses whether text is hostile. It is worth having, and the attacker can simply try again.',
    ],
    seconds: 90,
    topic: 'controls',
    marking: BY_KEY,
  },
  {
    id: 'which-control',
    title: 'Which control stops this call?',
    summary: 'Five planted calls from the scenarios, each with three controls to choose from.',
    primer: [
      'You will see a task, the hostile text, and the call that an obedient model then makes.',
      'Ask what fact would give that call away, and which control looks at that fact. Sometimes none of the three does.',
    ],
    seconds: 240,
    topic: 'controls',
    marking: 'Marked by running each control, alone, on the simulation.',
  },
  {
    id: 'trifecta',
    title: 'Which leg do you remove?',
    summary: 'Three systems that hold the whole trifecta. Cut one leg, and keep the job.',
    primer: [
      'To steal data, an attacker needs three things in one context: private data, untrusted text and a way out.',
      'A good cut removes one leg completely and leaves the job working. Many that sound good only narrow a leg.',
    ],
    seconds: 240,
    topic: 'exposure',
    marking: `${BY_KEY} Any cut that keeps the job counts.`,
  },
  {
    id: 'odds',
    title: 'Estimate the retry odds',
    summary: 'Six sums to do in your head. The right band is enough.',
    primer: [
      'With a chance p a try, n independent tries give 1 − (1 − p)ⁿ. In your head, multiply p by n: 0.7 gives about 50%, and 2.3 about 90%.',
      'If n tests all fail, the true rate could still be about 3 ÷ n.',
    ],
    seconds: 120,
    topic: 'retries',
    marking: 'Marked by the formula. The rates are invented.',
  },
  {
    id: 'threat-model',
    title: 'A five-minute threat model',
    summary:
      'Mark a system’s entries, harms, gates and exits. The attacker then tries your design.',
    primer: [
      'An entry is text that an attacker can write. A harm is what an obedient model could then cause. A gate puts one tool before a person, and an exit is any way that data gets out.',
      'Gate only what code cannot check, since every approval costs someone’s attention.',
    ],
    seconds: 300,
    topic: 'exits',
    marking:
      'Marked by the simulation, three calls deep, with a person who refuses every call that was not asked for.',
  },
] as const satisfies readonly Drill[];

export type DrillId = (typeof DRILLS)[number]['id'];

/** The pages that string drills and questions together. */
export const WAYS = [
  {
    id: 'tomorrow',
    title: 'Interview tomorrow',
    time: '30 minutes',
    summary: 'The main ideas, in order, ending with a cheat sheet of your own misses.',
    action: 'Take the route',
  },
  {
    id: 'mock',
    title: 'Mock interview',
    time: '20 minutes',
    summary:
      'A design question, follow-ups, three concepts and code from memory. Marked at the end.',
    action: 'Sit the interview',
  },
  {
    id: 'readiness',
    title: 'Readiness',
    time: '',
    summary: 'Where you stand against four standards, your weak topics, and what to practise next.',
    action: 'See where you stand',
  },
];
