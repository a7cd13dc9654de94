import { scenarios } from 'content:shelf';
import { idsOf } from '../../../base/ids.ts';
import { unique } from '../../../base/unique.ts';
import { exercises } from '../../../content/exercises.ts';
import { lessons } from '../../../content/library.ts';
import { OWN } from '../../../jobs/open-scenario.ts';
import { kindOf, type Kind } from '../../../state/progress/kinds.ts';
import type { Merge, Owner } from '../../../state/progress/merge.ts';
import { entryOf } from '../../../state/stored.ts';
import { counted, joined } from '../../../ui/format.ts';

const NAMES: Record<Kind, [string, string?]> = {
  step: ['lesson step'],
  work: ['activity', 'activities'],
  lesson: ['finished lesson'],
  card: ['recall card'],
  labels: ['set of first labels', 'sets of first labels'],
  challenge: ['challenge result'],
  risk: ['risk note'],
  draft: ['code draft'],
  cases: ['list of your own cases', 'lists of your own cases'],
  suite: ['red-team suite'],
  assessment: ['assessment record'],
  answer: ['interview question'],
  drill: ['drill record'],
  route: ['place in a drill route', 'places in drill routes'],
  design: ['workbench draft'],
  learner: ['name for result files'],
  clock: ['clock setting'],
};

/** Such as "12 lesson steps and 1 code draft". */
export function describeKeys(keys: readonly string[]): string {
  const kinds = keys.map(kindOf);
  return joined(
    unique(kinds).map((kind) => {
      const [one, many] = kind ? NAMES[kind] : ['other entry', 'other entries'];
      return counted(kinds.filter((each) => each === kind).length, one, many);
    }),
  );
}

/** One sentence for each thing that a merge will do. `owners` say whose a copy is. */
export function describeMerge(merge: Merge, owners: Record<Owner, string>): string[] {
  const said = (keys: readonly string[], say: (what: string) => string) =>
    keys.length > 0 ? [say(describeKeys(keys))] : [];
  const keysOf = (copies: readonly { key: string }[]) => copies.map(({ key }) => key);
  return [
    ...said(Object.keys(merge.added), (what) => `Adds ${what}.`),
    ...said(Object.keys(merge.changed), (what) => `Updates ${what}.`),
    ...(['mine', 'theirs'] as const).flatMap((owner) =>
      said(
        keysOf(merge.aside.filter((copy) => copy.owner === owner)),
        (what) => `Keeps ${owners[owner]} copy of ${what} aside, because the two differ.`,
      ),
    ),
    ...said(
      keysOf(merge.carried),
      (what) => `Keeps ${what} aside, for being unreadable or already aside.`,
    ),
  ];
}

/** Such as "Lesson step: Defend Ravi's bank assistant". Other content goes by its ids. */
export function titleOf(place: string): string {
  const key = entryOf(place);
  const [, id = '', part = '', ...rest] = key.split('.');
  const kind = kindOf(key);
  if (!kind || isOrphan(key)) return key;
  const lesson = lessons.find((each) => each.id === id);
  const step = lesson?.steps.find((each) => each.id === part);
  const owner = lesson ?? [...scenarios, ...exercises].find((each) => each.id === id);
  const names = step ? [step.title] : [owner?.title ?? id, part, ...rest];
  const [name] = NAMES[kind];
  return `${name.charAt(0).toUpperCase()}${name.slice(1)}: ${names.filter(Boolean).join(', ')}`;
}

/** True if the entry is for content that this release does not have. It is kept all the same. */
export function isOrphan(key: string): boolean {
  const [, id = '', part = ''] = key.split('.');
  const lesson = lessons.find((each) => each.id === id);
  switch (kindOf(key)) {
    case 'step':
      return !lesson || !idsOf(lesson.steps).includes(part);
    case 'card':
      return !lesson?.cards.includes(part);
    case 'lesson':
      return !lesson;
    case 'labels':
    case 'challenge':
    case 'risk':
    case 'suite':
      return !idsOf(scenarios).includes(id) && !id.startsWith(OWN);
    case 'draft':
    case 'cases':
      return !idsOf(exercises).includes(id);
    case 'work':
    case 'assessment':
    case 'answer':
    case 'drill':
    case 'route':
    case 'clock':
    case 'learner':
    case 'design':
      return false;
    case undefined:
      return true;
  }
}
