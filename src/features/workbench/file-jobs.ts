import { layers } from 'content:retry';
import type { Fault } from '../../editor/props.ts';
import type { Attack, Scenario } from '../../engine/schema/index.ts';
import { Runner } from '../../stage/runner.ts';

// Reading and writing a user's file, in a worker of its own so that a long search holds up no edit.

export const fileRunner = new Runner();

const FILE = 'file';
const MOST_SECONDS = 20;
const MOST_KEPT = 8;

export interface Reading {
  scenario?: Scenario;
  faults: Fault[];
}

const readings = new Map<string, Promise<Reading>>();

function keep(yaml: string, reading: Promise<Reading>): Promise<Reading> {
  readings.delete(yaml);
  readings.set(yaml, reading);
  for (const oldest of [...readings.keys()].slice(0, -MOST_KEPT)) readings.delete(oldest);
  return reading;
}

export function faultsIn(error: unknown): Fault[] {
  return (error as Error).message
    .split(new RegExp(`\\n(?=${FILE}:|and \\d+ more$)`))
    .map((text) => {
      const [, line, message = text] =
        new RegExp(`^${FILE}(?::(\\d+))?: (.*)`, 's').exec(text) ?? [];
      return { message, line: line ? Number(line) : undefined };
    });
}

export function read(yaml: string): Promise<Reading> {
  return keep(
    yaml,
    readings.get(yaml) ??
      fileRunner
        .ask((engine) => engine.readScenario(yaml, FILE, layers), MOST_SECONDS)
        .then(
          (scenario) => ({ scenario, faults: [] }),
          (error: unknown) => ({ faults: faultsIn(error) }),
        ),
  );
}

export async function amend(text: string, before: object, after: object) {
  const amended = await fileRunner.ask(
    (engine) => engine.amendScenario(text, before, after, FILE, layers),
    MOST_SECONDS,
  );
  void keep(amended.yaml, Promise.resolve({ scenario: amended.scenario, faults: [] }));
  return amended;
}

export const starterFor = (text: string, file: string, title?: string) =>
  fileRunner.ask((engine) => engine.starterFor(text, file, title), MOST_SECONDS);

export const linkFor = (yaml: string, more: readonly Attack[]) =>
  fileRunner.ask((engine) => engine.linkFor(yaml, more), MOST_SECONDS);
