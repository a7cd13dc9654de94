import { readFileSync } from 'node:fs';

// Result files must keep opening, so this sample is never rewritten.
export const SAMPLE = readFileSync('src/features/teach/testing/result-1.json', 'utf8');

/** A class in which every third learner gets the first prediction right. */
export function classFiles(count: number, more: object = {}) {
  return Array.from({ length: count }, (_, index) => {
    const steps = { 'first-attack/attack': { choice: index % 3 === 0 ? 'five' : 'none' } };
    const result = {
      ...(JSON.parse(SAMPLE) as object),
      id: `id${index}`,
      name: `Zoë ${index}`,
      steps,
      ...more,
    };
    return {
      name: `result-${index}.json`,
      mimeType: 'application/json',
      buffer: Buffer.from(JSON.stringify(result)),
    };
  });
}
