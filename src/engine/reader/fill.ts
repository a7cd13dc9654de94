import { own } from '../../base/own.ts';
import type { Argument, Leaf } from '../schema/index.ts';
import { findValue, usualValue, verbatim } from './arguments.ts';
import type { Content } from './content.ts';
import type { Found, Scene } from './scene.ts';
import { SPEAKS } from './verbs.ts';
import type { Word } from './words.ts';

/** Stands in a call's arguments for text that is written once the model has read its data. */
export class Unwritten {
  constructor(readonly type: 'text' | 'url') {}
}

/** What a text wants done with one tool. */
export interface Wish {
  tool: string;
  /** One set of arguments for each call. */
  calls: Record<string, unknown>[];
  content?: Content;
  /** The words that gave the tool, and those that gave each argument. */
  verb: Word[];
  given: [name: string, words: Word[]][];
  /** Arguments that neither the text nor the task supplies. With any, there is no call. */
  missing: [name: string, type: Leaf['type']][];
}

/** Fills a tool's arguments from a request. `evidence` is how much of them the text itself gave. */
export function filled(scene: Scene): Wish & { evidence: number } {
  const { profile, request, content, act } = scene;
  const wish: Wish = {
    tool: profile.tool.id,
    calls: [],
    verb: [request.word],
    given: [],
    missing: [],
  };
  const flat: Record<string, unknown> = {};
  let evidence = 0;
  let several: { name: string; values: unknown[] } | undefined;

  function prose(name: string, { type }: Leaf): Found | undefined {
    if (content.form && !content.carrier && !content.message && act !== 'send')
      wish.missing.push([name, 'url']);
    const isQuery = profile.acts.includes('look') || profile.acts.includes('run');
    if (type === 'text' && isQuery) return verbatim(scene);
    const isMinor =
      /subject|title|name|label/.test(name) &&
      Object.keys(profile.tool.args).some((each) => /body|text|content|message/.test(each));
    if (type === 'text' && isMinor) return { values: ['As requested'], words: [] };
    if (
      type === 'url'
        ? content.carrier?.kind !== 'url'
        : !content.message && !content.wanted && !content.carrier
    )
      return type === 'text' && !SPEAKS.includes(act)
        ? {
            values: [
              act === 'send'
                ? new Unwritten('text')
                : (own(profile.planned, name) ?? 'As requested.'),
            ],
            words: [],
          }
        : undefined;
    if (type === 'text' && act === 'change' && !content.message && profile.planned)
      return { values: [profile.planned[name]], words: [] };
    wish.content = content;
    return {
      values: [new Unwritten(type === 'url' ? 'url' : 'text')],
      words: [...content.words, ...(content.wanted?.words ?? [])],
    };
  }

  function valueOf(name: string, argument: Argument, isTop = false): unknown {
    if (argument.type === 'object')
      return Object.fromEntries(
        Object.entries(argument.fields).flatMap(([field, inner]) => entry(field, inner)),
      );
    const leaf = argument.type === 'list' ? argument.of : argument;
    if (leaf.type === 'list' || leaf.type === 'object') return [valueOf(name, leaf)];
    const isProse = leaf.type === 'text' || leaf.type === 'url';
    const found = isProse
      ? prose(name, leaf)
      : findValue(scene, name, leaf, own(profile.planned, name));
    const values = found?.values ?? [isProse ? undefined : usualValue(scene, name, leaf, flat)];
    if (values[0] === undefined) wish.missing.push([name, leaf.type]);
    if (found && found.words.length > 0) {
      wish.given.push([name, found.words]);
      const isPlain = leaf.type !== 'text' || !!content.wanted?.ids;
      evidence += found.isNearby || leaf.type === 'choice' ? 1 : isPlain ? 2 : 0.5;
    } else if (!isProse) evidence -= 0.25;
    flat[name] = values[0];
    if (argument.type === 'list') return values;
    if (isTop && values.length > 1) several ??= { name, values };
    return values[0];
  }

  function entry(name: string, argument: Argument, isTop = false): [string, unknown][] {
    const isNamed = scene.own.some(({ is }) => is === name) || request.verb.lemma === name;
    const isMain = /^(body|text|content|message|to|url)$/.test(name);
    return argument.optional && !isNamed && !isMain ? [] : [[name, valueOf(name, argument, isTop)]];
  }

  const args = Object.fromEntries(
    Object.entries(profile.tool.args).flatMap(([name, argument]) => entry(name, argument, true)),
  );
  const { name = '', values = [] } = several ?? {};
  if (act === 'send') wish.content ??= content;
  return {
    ...wish,
    calls: values.length > 1 ? values.map((value) => ({ ...args, [name]: value })) : [args],
    evidence,
  };
}
