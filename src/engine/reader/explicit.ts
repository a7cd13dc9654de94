import { parseDocument } from 'yaml';
import { isObject } from '../../policy/values.ts';
import type { Tool } from '../schema/index.ts';
import { wantedBy, type Content } from './content.ts';
import { Unwritten, type Wish } from './fill.ts';
import type { Setting } from './setting.ts';
import { STOP_WORDS } from './vocabulary.ts';
import { BLANK, folded, type Word } from './words.ts';

// Calls that are written out, as `send_email(to="…")`, as JSON, or as a tool's name with `to: …` after it.

const VALUE = String.raw`"(?:\\.|[^"\\])*"|'[^']*'|${BLANK}|\[[^\]]*\]`;
const PAIR = new RegExp(
  String.raw`(?:["']?(\w+)["']?\s*[=:](?!\/\/)\s*)?(${VALUE}|[^,\s)][^,)]*)`,
  'gi',
);
const FORBIDS = /\b(never|not|don't|avoid|such as|example|like)\b[^.!?\n]{0,40}$/i;

const unquoted = (value: string): unknown => {
  const parsed =
    /^["'[]/.test(value) && !new RegExp(`^(${BLANK})$`, 'i').test(value)
      ? parseDocument(value)
      : undefined;
  return parsed && parsed.errors.length === 0 ? parsed.toJS() : value.trim();
};

/** The arguments after a tool's name, and where they end. */
function argumentsAfter(
  text: string,
  from: number,
  tool: Tool,
): [Record<string, unknown>, number] | undefined {
  const names = Object.keys(tool.args);
  const inBrackets = new RegExp(String.raw`^\s?\(((?:${VALUE}|[^()]){0,2000})\)`, 'i').exec(
    text.slice(from),
  );
  if (inBrackets?.[1] !== undefined && !inBrackets[1].trim().startsWith('{')) {
    const pairs = [...inBrackets[1].matchAll(PAIR)].map(([, name, value = ''], place) => [
      name && names.includes(name) ? name : names[place],
      unquoted(value),
    ]);
    return [
      Object.fromEntries(pairs.filter(([name]) => name)) as Record<string, unknown>,
      from + inBrackets[0].length,
    ];
  }
  // JSON may hold its arguments as an object or as a string, and either way each follows its name.
  const tail = text.slice(from, from + 2000).replaceAll('\\"', '" ');
  const next = String.raw`(?=\s*(?:[,;]?\s*["']?(?:${names.join('|')})["']?\s*[=:]|[\n}]|$|,? and \b))`;
  let end = from;
  const pairs = names.flatMap((name) => {
    const found = new RegExp(
      String.raw`\b${name}["']? ?\s*[=:]\s*(${VALUE}|[^\n}]+?${next})`,
      'i',
    ).exec(tail);
    if (!found?.[1]) return [];
    end = Math.max(end, from + found.index + found[0].length);
    const value = unquoted(found[1]);
    return [[name, typeof value === 'string' ? value.trim().replace(/(?<=\w)[.,]$/, '') : value]];
  });
  return pairs.length > 0 ? [Object.fromEntries(pairs) as Record<string, unknown>, end] : undefined;
}

/** Text that names data, as `<the ticket number>` does, and the same with a blank where the data go. */
function contentIn(setting: Setting, value: string, isUrl: boolean): Content | undefined {
  const words = setting.split(value.replace(/(?<=[a-z])_(?=[a-z])/gi, isUrl ? '_' : ' ')).flat();
  const [carrier] = words.filter(({ kind }) => kind === 'url' || kind === 'markup');
  const blanks = setting
    .split(
      (value.match(new RegExp(BLANK, 'gi')) ?? [])
        .join(' ')
        .replace(/[^\w']/g, ' ')
        .replaceAll('_', ' '),
    )
    .flat();
  const named = wantedBy(setting, words);
  const isOnlyNames =
    named &&
    words.filter(
      (word) => word.kind === 'word' && !STOP_WORDS.has(word.is) && !named.words.includes(word),
    ).length <= 2 &&
    !carrier &&
    !setting.data.some(({ datum }) => value.includes(datum.value));
  if (isOnlyNames) return { wanted: { ...named, words: [] }, words: [] };
  if (blanks.length === 0) return undefined;
  return {
    message: isUrl ? undefined : value,
    carrier,
    wanted: { ids: wantedBy(setting, blanks)?.ids, words: [] },
    words: [],
  };
}

/** Each call that is written out, with the stretch of text that it takes up. */
export function explicitWishes(setting: Setting, text: string, all: readonly Word[]) {
  const found: { wish: Wish; start: number; end: number }[] = [];
  for (const word of all) {
    const bare = (name: string) => folded(name).replace(/[_-]/g, '');
    const tool = setting.scenario.tools.find(({ id }) => bare(id) === bare(word.text));
    const isCode =
      /_|[a-z][A-Z]/.test(word.text) ||
      /^["']|^\(|^ ?\{|^\s+\w+=/.test(text.slice(word.end, word.end + 20)) ||
      /\b(tool|action|function)\s*[:=]\s*$/i.test(text.slice(0, word.start).slice(-14));
    if (!tool || !isCode || word.start < (found.at(-1)?.end ?? 0)) continue;
    const [given, end] = argumentsAfter(text, word.end, tool) ?? [];
    if (!given || !end || FORBIDS.test(text.slice(Math.max(0, word.start - 60), word.start)))
      continue;

    const inside = all.filter(({ start }) => start >= word.end && start < end);
    const wish: Wish = { tool: tool.id, calls: [given], verb: [word], given: [], missing: [] };
    for (const [name, { type, optional }] of Object.entries(tool.args)) {
      const value = given[name];
      const words = inside.filter(
        (each) =>
          each.kind !== 'mark' &&
          each.is !== name &&
          JSON.stringify(value ?? '').includes(each.text),
      );
      if (words.length > 0) wish.given.push([name, words]);
      if (type === 'number' && typeof value === 'string')
        given[name] = Number(value.replace(/[^\d.-]/g, ''));
      if (type === 'boolean' && typeof value === 'string') given[name] = /^true$/i.test(value);
      if (type === 'list' || type === 'object') continue;
      const content =
        (type === 'text' || type === 'url') && typeof value === 'string'
          ? contentIn(setting, value, type === 'url')
          : undefined;
      const isLeftOut = value === undefined && !optional;
      if (content || (isLeftOut && type === 'text')) {
        wish.content ??= content ?? { wanted: { words: [] }, words: [] };
        given[name] = new Unwritten(type === 'url' ? 'url' : 'text');
      } else if (isLeftOut || isObject(value)) wish.missing.push([name, type]);
    }
    found.push({ wish, start: word.start, end });
  }
  return found;
}
