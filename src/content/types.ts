import type { About, Scenario } from '../engine/schema/index.ts';
import type { Setup } from '../engine/setup.ts';
import type { Cases } from '../sandbox/cases.ts';
import type { Focus } from './step-schema.ts';

export type { Focus };

export interface Choice {
  id: string;
  text: string;
  /** Decided by running the engine, never by the lesson's author. */
  right: boolean;
  reply: string;
}

export interface Prediction {
  question: string;
  after: Setup;
  show: Focus;
  choices: Choice[];
}

export interface Step {
  id: string;
  title: string;
  setup: Setup;
  show: Focus;
  predict?: Prediction;
  figures: Record<string, string>;
}

export interface LessonEntry {
  id: string;
  title: string;
  summary: string;
  minutes: number;
  steps: { id: string; title: string }[];
}

export interface ScenarioEntry {
  id: string;
  title: string;
  summary: string;
  about?: About;
  capstone: boolean;
  hasQueue: boolean;
  paths: number;
  controls: number;
}

export interface ExerciseEntry {
  id: string;
  title: string;
  summary: string;
  minutes: number;
  hasBug: boolean;
  hasStage: boolean;
}

export interface Exercise extends Pick<Cases, 'names' | 'examples'> {
  id: string;
  title: string;
  summary: string;
  hints: string[];
  api: string;
  starter: string;
  signature: string;
  solution: string;
  bug?: { story: string; hint: string; code: string };
  /** The source of the zod that the code may import. */
  zod?: string;
  stage?: Scenario;
  isText: { args: boolean[]; result: boolean };
}
