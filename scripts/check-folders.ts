import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

// oxlint keeps the order of src/'s own folders and finds circles among files. This finds circles
// among the folders inside any one folder, which it cannot see.

const files = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .map((name) => name.replaceAll('\\', '/'))
  .filter((name) => /\.tsx?$/.test(name) && !/\.test\.ts$|(^|\/)testing\//.test(name));

/** For each folder, the folders beside it that it imports, each with one import that shows it. */
const imports = new Map<string, Map<string, string>>();

for (const file of files) {
  const text = readFileSync(posix.join('src', file), 'utf8');
  for (const [, path = ''] of text.matchAll(/(?:from |import |import\()'(\.[^']*)'/g)) {
    const from = posix.dirname(file).split('/');
    const to = posix.dirname(posix.join(...from, path)).split('/');
    const fork = from.findIndex((part, place) => part !== to[place]);
    if (fork < 0 || fork >= to.length) continue;
    const [own = '', other = ''] = [from, to].map((parts) => parts.slice(0, fork + 1).join('/'));
    imports.set(
      own,
      (imports.get(own) ?? new Map<string, string>()).set(other, `${file} imports ${path}`),
    );
  }
}

function circleFrom(start: string, folder = start, seen = new Set<string>()): string[] | undefined {
  for (const [next, why] of imports.get(folder) ?? []) {
    if (next === start) return [why];
    const rest = !seen.has(next) && circleFrom(start, next, seen.add(next));
    if (rest) return [why, ...rest];
  }
  return undefined;
}

for (const folder of imports.keys()) {
  const circle = circleFrom(folder);
  if (!circle) continue;
  console.error(`src/${folder} is in a circle of folders:\n  ${circle.join('\n  ')}`);
  process.exitCode = 1;
}
