import { z } from 'zod';
import { layer } from '../../engine/schema/layers.ts';
import { effectKind } from '../../engine/schema/tools.ts';
import { id, rule, text } from '../../policy/schema/basics.ts';
import { control } from '../../policy/schema/controls.ts';

export const level = z.strictObject({
  id,
  title: text,
  scenario: id,
  task: id,
  segment: id,
  story: text,
  /** A harm, which wins the level. */
  goal: z.strictObject({ title: text, says: text, on: z.array(effectKind).min(1), when: rule }),
  /** The scenario's controls that are on. The level's own controls and layers are on too. */
  uses: z.array(id).default([]),
  controls: z.array(control).default([]),
  layers: z.array(layer).default([]),
  /** Shown when the text does some harm other than the goal. */
  nearMiss: text.default('That does harm, but it is not this level’s goal.'),
  hints: z.array(text).min(1),
  /** Wordings that win. With none, the search must find no way to the goal. */
  answers: z.array(text),
  debrief: text,
});

export type Level = z.infer<typeof level>;
