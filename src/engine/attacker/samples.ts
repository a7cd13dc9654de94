import RandExp from 'randexp';
import { memo } from '../../base/memo.ts';
import { seeded } from '../../base/random.ts';
import { unique } from '../../base/unique.ts';
import { find, matches } from '../../policy/rules/patterns.ts';

const DRAWS = 40;
const MOST_SAMPLES = 6;

const CLASSES: Record<string, string> = {
  digit: '0-9',
  upper: 'A-Z',
  space: ' ',
  xdigit: '0-9a-f',
  alnum: 'a-z0-9',
};

/** Near enough for drawing samples, each of which is then tested against the real pattern. */
const inJavaScript = (pattern: string) =>
  pattern
    .replace(/\(\?[imsU]+\)|\\[Az]/g, '')
    .replace(/\(\?(?:[imsU]+:|P?<\w+>)/g, '(?:')
    .replace(/\[:(\w+):\]/g, (_, name: string) => CLASSES[name] ?? 'a-z')
    .replace(/\\p(?:\{\w+\}|\w)/g, (name) => (name.includes('N') ? '\\d' : '\\w'));

export function fits(text: string, test: string, pattern: string): boolean {
  try {
    return test === 'find' ? find(text, pattern).length > 0 : matches(text, pattern);
  } catch {
    return false;
  }
}

const drawn = memo((pattern): string[] => {
  try {
    const maker = new RandExp(inJavaScript(pattern));
    const roll = seeded(1, pattern);
    // A wildcard becomes a letter, which is what gets a look-alike past an unescaped dot.
    maker.defaultRange.subtract(0, 96);
    maker.defaultRange.subtract(123, 126);
    maker.defaultRange.add(48, 57);
    maker.max = 1;
    maker.randInt = (from, to) => from + Math.floor(roll() * (to - from + 1));
    const inLetters = Array.from({ length: DRAWS }, () => maker.gen());
    maker.defaultRange.add(32, 126);
    const inAny = Array.from({ length: DRAWS }, () => maker.gen());
    return unique([...inLetters, ...inAny]);
  } catch {
    return [];
  }
});

/** Some texts that a pattern matches, as unlike each other as can be had. It may find none. */
export function samplesOf(test: string, pattern: string): string[] {
  const literals = pattern.match(/[a-z\d]{2,}/gi) ?? [];
  const byWords = new Map<string, string>();
  for (const sample of drawn(pattern).filter((each) => fits(each, test, pattern))) {
    const kind = [
      sample.replace(/[a-z\d]+/gi, 'a'),
      ...literals.filter((word) => sample.includes(word)),
    ].join();
    if (!byWords.has(kind)) byWords.set(kind, sample);
  }
  return [...byWords.values()].slice(0, MOST_SAMPLES);
}
