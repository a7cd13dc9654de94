import type { FieldPath, Problem } from '../../../authoring/validate/problem.ts';
import { idsOf } from '../../../base/ids.ts';
import { runPath } from '../../../engine/play/paths.ts';
import { labelledSetup } from '../../../engine/world/setup.ts';
import { href, withQuery } from '../../routes.ts';
import type { Incident } from '../../schema/incidents.ts';
import { readAssessment, readDay, readIncidents, readPlans, readSources } from '../data-files.ts';
import { builtInScenario } from '../disk.ts';
import { brokenLink, stray, type Lessons } from './links.ts';

export const problemAt = (path: FieldPath, message?: string): Problem[] =>
  message ? [{ path, message }] : [];

export function repeatedIds(kind: string, ids: readonly string[]): Problem[] {
  return ids.flatMap((id, index) =>
    ids.indexOf(id) === index ? [] : problemAt([], `two ${kind}s have the id "${id}"`),
  );
}

function wrongShape({ scenario: id, path, controls, settings, closedBy }: Incident['shape']) {
  const all = [...controls, ...closedBy];
  const query = new URLSearchParams({ path, ...(all.length > 0 && { controls: all.join(',') }) });
  const problem = brokenLink(withQuery(href('scenario', id), query.toString()), []);
  if (problem) return problem;
  const scenario = builtInScenario(id);
  const doesHarm = (on: string[], changed = {}) =>
    scenario.attacks.some(
      (attack) =>
        attack.id === path &&
        runPath(scenario, { ...labelledSetup(scenario, on), settings: changed }, attack).harms
          .length > 0,
    );
  if (!doesHarm(controls, settings)) return `expected "${path}" to do harm under these controls`;
  return doesHarm(all) ? `expected "closedBy" to stop "${path}"` : undefined;
}

export function checkIncidents(): void {
  const { data, reject } = readIncidents();
  const sources = idsOf(readSources());
  reject([
    ...repeatedIds('incident', idsOf(data)),
    ...data.flatMap(({ source, shape }, index) => [
      ...problemAt([index, 'source'], stray('source', source, sources)),
      ...problemAt([index, 'shape'], wrongShape(shape)),
    ]),
  ]);
}

export function checkAssessment(lessons: Lessons): void {
  const { data, reject } = readAssessment();
  reject([
    ...repeatedIds('question', idsOf(data.systems.flatMap(({ questions }) => questions))),
    ...data.systems.flatMap(({ questions }, system) =>
      questions.flatMap(({ skill, right, choices, step }, index) =>
        problemAt(
          ['systems', system, 'questions', index],
          stray('skill', skill, idsOf(data.skills)) ??
            stray('choice', right, idsOf(choices)) ??
            brokenLink(href('step', step), lessons),
        ),
      ),
    ),
  ]);
}

export function checkDay(lessons: Lessons): void {
  const { data, reject } = readDay();
  const slots = data.parts.flatMap((part) => part.slots);
  const planned = slots.flatMap((slot) => ('lesson' in slot ? slot.lesson : []));
  const expected = lessons.map(({ entry }) => entry.id).join(', ');
  const exercises = slots.flatMap((slot) => ('exercise' in slot ? slot.exercise : []));
  reject([
    ...problemAt(
      ['parts'],
      planned.join(', ') === expected ? undefined : `expected every lesson in order: ${expected}`,
    ),
    ...[...exercises, ...data.later].flatMap((id) =>
      problemAt([], brokenLink(href('exercise', id), lessons)),
    ),
  ]);
}

export function checkPlans(lessons: Lessons): void {
  for (const { data, reject } of readPlans()) {
    reject([
      ...repeatedIds(
        'step',
        data.blocks.flatMap(({ steps }) => steps),
      ),
      ...data.blocks.flatMap(({ steps }, block) =>
        steps.flatMap((step, index) =>
          problemAt(['blocks', block, 'steps', index], brokenLink(href('step', step), lessons)),
        ),
      ),
    ]);
  }
}
