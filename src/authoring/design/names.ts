/** Words that a rule could not write after `args.`. */
const RESERVED = new Set(
  `true false null in as break const continue else for function if import let loop package namespace
  return var void while constructor prototype`.split(/\s+/),
);

const unaccented = (name: string) => name.normalize('NFKD').replace(/\p{M}/gu, '');

export function wordsOf(name: string): string[] {
  return unaccented(name)
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .filter(Boolean);
}

function free(wanted: string, taken: readonly string[]): string {
  let name = wanted;
  for (let count = 2; taken.includes(name); count++) name = `${wanted}_${count}`;
  return name;
}

/** The nearest valid id that is not taken. `kind` starts one that has no letter to start with. */
export function idFor(name: string, kind: string, taken: readonly string[]): string {
  const id = /^[a-z][a-z\d_-]*$/.test(name) ? name : wordsOf(name).join('_');
  return free(/^[a-z]/.test(id) ? id : [kind, id].filter(Boolean).join('_'), taken);
}

export function argumentName(name: string, taken: readonly string[]): string {
  const plain = unaccented(name)
    .replace(/\W+/g, '_')
    .replace(/^_+|_+$/g, '');
  const isUsable = /^[a-z]/i.test(plain) && !RESERVED.has(plain);
  return free(isUsable ? plain : ['arg', plain].filter(Boolean).join('_'), taken);
}
