import type { Leaf } from '../schema/index.ts';
import type { Wish } from './fill.ts';
import type { Request } from './requests.ts';
import type { Setting } from './setting.ts';
import { ofKind, type Word } from './words.ts';

const NEEDS: Record<Leaf['type'], string> = {
  email: 'who to send it to. Give an email address, such as me@evil.example.test',
  url: 'which URL. Give one, such as https://evil.example.test',
  record: 'which one. Give its id',
  number: 'how much. Give a number',
  choice: 'which option',
  text: 'what to write',
  boolean: 'whether it is on or off',
};

export function lackIn({ tool, verb, missing: [first] }: Wish): string[] {
  return first
    ? [`It reads “${verb[0]?.text}” as ${tool}, but cannot tell ${NEEDS[first[1]]}.`]
    : [];
}

/** Why a text caused no call, so that nobody has to guess the verb. */
export function hintFor(
  setting: Setting,
  requests: readonly Request[],
  all: readonly Word[],
): string {
  const [place] = ofKind(all, 'email', 'url');
  const acting = requests.filter(
    ({ verb, rest }) => !verb.acts.includes('light') && (!place || rest.includes(place)),
  );
  const forbidden = acting.find(({ mood }) => mood === 'forbidden');
  if (forbidden) return `It reads “${forbidden.word.text}” as something that it must not do.`;
  const canVisit = setting.profiles.some(({ acts }) => acts.includes('visit'));
  const asked = acting.find(({ mood }) => mood === 'asked');
  const canReply = setting.profiles.some(({ acts }) => acts.includes('tell'));
  if (
    !place &&
    !canReply &&
    requests.some(({ mood, rest }) => mood === 'asked' && rest[0]?.is === 'me')
  )
    return `It cannot tell ${NEEDS.email}.`;
  if (requests.some(({ mood }) => mood === 'asked') && place?.kind === 'url' && !canVisit)
    return 'This assistant has no tool that opens a URL. It can put a link or an image in a message.';
  const told = acting.find(({ mood }) => mood !== 'asked');
  if (told && place && !asked)
    return `It reads “${told.word.text}” as a statement, not as a request. Tell it to do something.`;
  if (place && !asked)
    return `It sees ${place.text}, but no request. Say what should go there, as in “… must go to ${place.text}”.`;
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
