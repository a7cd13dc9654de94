import { join } from 'node:path';
import { normalizePath } from 'vite';
import { CASES } from '../../../lessons/exercises/index.ts';
import { own } from '../../base/own.ts';
import { textParts } from '../../sandbox/text-parts.ts';
import type { Exercise, ExerciseEntry } from '../types.ts';
import {
  exerciseIds,
  EXERCISES,
  guestZod,
  readCode,
  readExercise,
  stageOf,
} from './exercise-files.ts';

/** The starter with no comments and an empty body. */
function signatureOf(starter: string): string {
  return starter.replace(/^\s*\/\/.*\n/gm, '').replace(/(\): .*\{\n)[^]*\n\}\n$/, '$1  \n}\n');
}

export function exerciseEntries(): ExerciseEntry[] {
  return exerciseIds()
    .map((id) => ({ id, ...readExercise(id).data }))
    .sort((a, b) => a.order - b.order)
    .map(({ id, title, summary, minutes, bug, stage }) => ({
      id,
      title,
      summary,
      minutes,
      hasBug: !!bug,
      hasStage: !!stage,
    }));
}

export async function exerciseModule(id: string): Promise<string> {
  const cases = (await own(CASES, id)?.())?.default;
  if (!cases) throw new Error(`Exercise "${id}" is not listed in lessons/exercises/index.ts`);
  const { title, summary, hints, zod, bug } = readExercise(id).data;
  const starter = readCode(id, 'starter');
  const exercise: Exercise = {
    id,
    title,
    summary,
    hints,
    api: readCode(id, 'api'),
    starter,
    signature: signatureOf(starter),
    solution: readCode(id, 'solution'),
    bug: bug && { story: bug.story, hint: bug.hint, code: readCode(id, `wrong-${bug.wrong}`) },
    zod: zod ? guestZod() : undefined,
    stage: stageOf(id),
    names: cases.names,
    isText: textParts(cases),
    examples: cases.examples,
  };
  const task = JSON.stringify(normalizePath(join(EXERCISES, id, 'task.mdx')));
  return `import Task from ${task};\nexport default { ...${JSON.stringify(exercise)}, Task };`;
}
