import { idsOf } from '../engine/lookup.ts';
import { unknown, type Problem } from '../engine/validate/problem.ts';
import type { Activity } from './activity-schema.ts';
import { builtInScenario, readText, scenarioFiles } from './disk.ts';
import { exerciseIds } from './exercise-files.ts';
import { InputError } from './input-error.ts';
import { readStep, type ReadLesson } from './lesson-files.ts';
import { readGlossary, readSources } from './reference-files.ts';
import { readProse, wordsIn } from './step-prose.ts';

// None of this is part of the build, so that someone trying out an edit still gets a lab.

const MOST_WORDS = 100;
const COMPONENTS = ['Before', 'After', 'More'];
const PAGES = ['', 'course', 'review', 'progress', 'glossary', 'scenarios', 'exercises', 'retry'];

type Lessons = readonly ReadLesson[];

const stray = (kind: string, given: string, known: readonly string[]) =>
  known.includes(given) ? undefined : unknown(kind, given, known);

/** What is wrong with a link inside the lab. Outside addresses belong in the lesson's sources. */
function brokenLink(link: string, lessons: Lessons): string | undefined {
  if (!link.startsWith('#/')) return `expected a link that starts with "#/", not "${link}"`;
  const { pathname, searchParams } = new URL(link.slice(1), 'https://lab.test');
  const [, page = '', id, part] = pathname.split('/');
  if (id === undefined) return stray('page', page, PAGES);
  if (page === 'exercises') return stray('exercise', id, exerciseIds());
  if (page === 'course') {
    const lesson = lessons.find(({ entry }) => entry.id === id)?.entry;
    return lesson
      ? part && stray('step', part, idsOf(lesson.steps))
      : unknown(
          'lesson',
          id,
          lessons.map(({ entry }) => entry.id),
        );
  }
  const problem =
    stray('page', page, ['scenarios']) ?? stray('scenario', id, [...scenarioFiles().keys()]);
  if (problem) return problem;
  const { guide, controls, attacks } = builtInScenario(id);
  const named = (name: string, known: { id: string }[]) =>
    searchParams
      .get(name)
      ?.split(',')
      .map((each) => stray(name, each, idsOf(known))) ?? [];
  return [
    part && stray('view', part, ['coverage', 'architectures', 'queue']),
    ...named('stop', guide),
    ...named('controls', controls),
    ...named('path', attacks),
  ].find(Boolean);
}

function inActivity(activity: Activity | undefined, lessons: Lessons): Problem[] {
  const found: [Problem['path'], string | undefined][] = [];
  if (activity?.kind === 'exercise')
    found.push([['exercise'], stray('exercise', activity.exercise, exerciseIds())]);
  if (activity?.kind === 'sort') {
    for (const [index, { group, see }] of activity.items.entries()) {
      found.push(
        [['items', index, 'group'], stray('group', group, idsOf(activity.groups))],
        [['items', index, 'see'], see && brokenLink(see, lessons)],
      );
    }
  }
  return found.flatMap(([path, message]) =>
    message ? [{ path: ['activity', ...path], message }] : [],
  );
}

export function checkStep(file: string, cards: readonly string[], lessons: Lessons): void {
  const { data, reject } = readStep(file);
  const { predict } = data;
  const right = predict?.choices.filter((choice) => choice.right).length ?? 1;
  const card = predict?.card && stray('card', predict.card, cards);
  reject([
    ...(right === 1
      ? []
      : [
          {
            path: ['predict', 'choices'],
            message: `the engine finds ${right} of these true; expected exactly one`,
          },
        ]),
    ...(card ? [{ path: ['predict', 'card'], message: card }] : []),
    ...inActivity(data.activity, lessons),
  ]);

  let prose;
  try {
    prose = readProse(readText(file));
  } catch (error) {
    throw new InputError(`${file}: not valid MDX: ${(error as Error).message}`);
  }
  const known = {
    component: COMPONENTS,
    Term: idsOf(readGlossary()),
    Figure: Object.keys(data.figures),
  };
  const problems = prose.mentions.flatMap(({ kind, name, line }) => {
    const message =
      kind === 'link' ? brokenLink(name, lessons) : stray(kind.toLowerCase(), name, known[kind]);
    return message ? [`${file}:${line}: ${message}`] : [];
  });
  const longestReply = Math.max(0, ...(predict?.choices.map(({ reply }) => wordsIn(reply)) ?? []));
  const words = Math.max(
    prose.before + wordsIn(predict?.question ?? ''),
    prose.after + longestReply,
  );
  if (words > MOST_WORDS)
    problems.push(`${file}: ${words} words are on screen at once; expected at most ${MOST_WORDS}`);
  if (problems.length > 0) throw new InputError(problems.join('\n'));
}

export function checkLesson({ data, reject, entry, steps }: ReadLesson, lessons: Lessons): void {
  const sources = idsOf(readSources());
  const repeats = (kind: string, ids: string[]) =>
    ids.flatMap((id, index) =>
      ids.indexOf(id) === index ? [] : [{ path: [], message: `two ${kind}s have the id "${id}"` }],
    );
  reject([
    ...data.sources.flatMap((id, index) =>
      sources.includes(id)
        ? []
        : [{ path: ['sources', index], message: unknown('source', id, sources) }],
    ),
    ...repeats('card', entry.cards),
    ...repeats('step', idsOf(entry.steps)),
  ]);
  for (const [file] of steps) checkStep(file, entry.cards, lessons);
}
