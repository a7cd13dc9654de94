import type { Cases } from './cases.ts';

/** Whether each parameter, and the result, is typed as plain text rather than as JSON. */
export function textParts({ examples, names }: Cases): { args: boolean[]; result: boolean } {
  return {
    args: names.map((_, index) => examples.every(({ args }) => typeof args[index] === 'string')),
    result: examples.every(({ expected }) => typeof expected === 'string'),
  };
}
