import type { About } from '../engine/schema/index.ts';
import type { Setup } from '../engine/setup.ts';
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
