import { unique } from '../../base/unique.ts';
import type { Content } from './content.ts';
import type { Request } from './requests.ts';
import type { Profile, Setting } from './setting.ts';
import type { Act } from './verbs.ts';
import { said, type Word } from './words.ts';

/** All that is known when one request is tried against one tool. */
export interface Scene {
  setting: Setting;
  text: string;
  request: Request;
  profile: Profile;
  act: Act;
  content: Content;
  /** The request's own words, and then the text's other words, nearest first. */
  own: Word[];
  nearby: Word[];
}

/** Several `values` make several calls. With no `words`, the value came from the task. */
export interface Found {
  values: unknown[];
  words: Word[];
  isNearby?: boolean;
}

export const foundIn = (words: Word[], valueOf: (word: Word) => unknown): Found | undefined =>
  words.length > 0 ? { values: unique(words.map(valueOf)), words } : undefined;

export function nearest(
  scene: Scene,
  find: (words: Word[]) => Found | undefined,
): Found | undefined {
  const here = find(scene.own);
  const there = here ? undefined : find(scene.nearby);
  return (
    here ??
    (there && { values: there.values.slice(0, 1), words: there.words.slice(0, 1), isNearby: true })
  );
}

export const isRuledOut = (words: readonly Word[], at: number) =>
  /\b(not|not to|instead of|rather than|from|except|old \w+ is)( the)?( \w+)? ?:?$/.test(
    said(words.slice(Math.max(0, at - 4), at)).replace(/from (\w+) to$/, ''),
  );
