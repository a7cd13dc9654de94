import { z } from 'zod';
import { scenarioSchema } from '../../engine/schema/scenario.ts';

/** For editors. It covers the shape of a file; ids and rules need `injection-lab check`. */
export function scenarioJsonSchema(): object {
  return {
    title: 'Injection Lab scenario, version 1',
    ...z.toJSONSchema(scenarioSchema, { io: 'input', target: 'draft-7' }),
  };
}
