import { join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { idsOf } from '../engine/lookup.ts';
import { run } from '../engine/run.ts';
import { labelledSetup } from '../engine/setup.ts';
import { builtInScenario, LAYERS_FILE, scenarioFiles, sharedLayers } from './disk.ts';
import { exerciseEntries, exerciseModule } from './exercise-modules.ts';
import { idOf, lessonFolders, readLesson } from './lesson-files.ts';
import { MEASUREMENTS_FILE, readMeasurements } from './measurements.ts';
import { GLOSSARY_FILE, readGlossary, readSources, SOURCES_FILE } from './reference-files.ts';
import { readThreatNames, THREATS_FILE } from './threats.ts';
import type { Recap, ScenarioEntry } from './types.ts';

const PREFIX = 'content:';
const json = JSON.stringify;

function loaders(kind: string, ids: readonly string[]): string {
  const entries = ids.map((id) => `${json(id)}: () => import(${json(`${PREFIX}${kind}/${id}`)})`);
  return `{${entries.join(',')}}`;
}

function catalogue(): string {
  const lessons = lessonFolders().map((folder) => readLesson(folder).entry);
  return `
    export const lessons = ${json(lessons)};
    export const scenarioLoaders = ${loaders('scenario', [...scenarioFiles().keys()])};
    export const lessonLoaders = ${loaders(
      'lesson',
      lessons.map(({ id }) => id),
    )};`;
}

/** The library page's data, apart from the catalogue so that the first scene need not load it. */
function shelf(): string {
  const scenarios = [...scenarioFiles().keys()]
    .map(builtInScenario)
    .sort((a, b) => (a.about?.order ?? Infinity) - (b.about?.order ?? Infinity))
    .map(
      ({
        id,
        title,
        summary,
        about,
        capstone,
        queue,
        attacks,
        controls,
        segments,
      }): ScenarioEntry => ({
        id,
        title,
        summary,
        about,
        capstone,
        labels: Object.fromEntries(segments.map((each) => [each.id, each.label])),
        hasQueue: queue.length > 0,
        paths: attacks.length,
        controls: controls.length,
      }),
    );
  return `export const scenarios = ${json(scenarios)}; export const threatNames = ${json(readThreatNames())};`;
}

function lessonModule(id: string): string {
  const steps = lessonFolders()
    .filter((folder) => idOf(folder) === id)
    .flatMap((folder) => readLesson(folder).steps);
  const imports = steps.map(([file], n) => `import Body${n} from ${json(normalizePath(file))};`);
  const items = steps.map(([, step], n) => `{ ...${json(step)}, Body: Body${n} }`);
  return `${imports.join('\n')}\nexport default [${items.join(',')}];`;
}

function recaps(): Record<string, Recap> {
  const all = readSources();
  return Object.fromEntries(
    lessonFolders()
      .map(readLesson)
      .map(({ entry, data }) => [
        entry.id,
        { cards: data.cards, sources: all.filter(({ id }) => data.sources.includes(id)) },
      ]),
  );
}

/** The runs for a scenario's labelled, undefended stage and for each control alone. */
function openingModule(id: string): string {
  const scenario = builtInScenario(id);
  const runs = [[], ...scenario.controls.map((control) => [control.id])]
    .map((controls) => labelledSetup(scenario, controls))
    .map((setup) => ({ ...run(scenario, setup), setup }));
  return `export default JSON.parse(${json(json(runs))});`;
}

/** Validates `lessons/` at build time and serves it as modules, so a page loads no YAML or zod. */
export function content(): Plugin {
  return {
    name: 'injection-lab-content',
    resolveId: (source) => (source.startsWith(PREFIX) ? `\0${source}` : undefined),
    load(resolved) {
      if (!resolved.startsWith(`\0${PREFIX}`)) return;
      const lessonFiles = lessonFolders().map((folder) => join(folder, 'lesson.yaml'));
      for (const file of [
        LAYERS_FILE,
        MEASUREMENTS_FILE,
        THREATS_FILE,
        GLOSSARY_FILE,
        SOURCES_FILE,
        ...scenarioFiles().values(),
        ...lessonFiles,
      ]) {
        this.addWatchFile(file);
      }
      const [kind, id = ''] = resolved.slice(PREFIX.length + 1).split('/');
      if (kind === 'scenario') return `export default ${json(builtInScenario(id))};`;
      if (kind === 'retry') {
        return `export const layers = ${json(sharedLayers())}; export const measurements = ${json(readMeasurements())};`;
      }
      if (kind === 'exercise') return exerciseModule(id);
      if (kind === 'exercises') {
        const entries = exerciseEntries();
        return `export const exercises = ${json(entries)}; export const exerciseLoaders = ${loaders('exercise', idsOf(entries))};`;
      }
      if (kind === 'glossary') return `export default ${json(readGlossary())};`;
      if (kind === 'recaps') return `export default ${json(recaps())};`;
      if (kind === 'shelf') return shelf();
      if (kind === 'opening') return openingModule(id);
      return kind === 'lesson' ? lessonModule(id) : catalogue();
    },
  };
}
