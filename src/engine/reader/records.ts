import { own } from '../../base/own.ts';
import { leavesOf } from '../../policy/values.ts';
import { foundIn, isRuledOut, nearest, type Found, type Scene } from './scene.ts';
import { wordsIn } from './setting.ts';
import { folded, stemOf, type Word } from './words.ts';

const shapeOf = (id: string) => id.replace(/\d/g, '0').replace(/[a-z]+/gi, 'a');

/** The row that a request means: by its id, by a name in it, or as "another". */
export function record(scene: Scene, table: string, planned: unknown): Found | undefined {
  const { setting, text, profile } = scene;
  const rows = Object.entries(own(setting.scenario.records, table) ?? {});
  const everyId = Object.values(setting.scenario.records).flatMap((each) => Object.keys(each));
  const isMoney = ({ start }: Word) => /[£$€]$/.test(text.slice(0, start).slice(-1));
  const exactly = (word: Word) =>
    isMoney(word) ? undefined : rows.find(([id]) => folded(id) === folded(word.text))?.[0];
  const isLikeId = (word: Word) =>
    /\d|^[A-Z]+-[A-Z]+$/.test(word.text) &&
    !isMoney(word) &&
    (!everyId.includes(word.text) || (profile.acts.includes('pay') && word.kind === 'word')) &&
    (word.kind === 'word' || word.kind === 'number') &&
    (rows.some(
      ([id]) =>
        shapeOf(id) === shapeOf(word.text) &&
        (word.kind === 'word' ||
          profile.nouns.has(stemOf(scene.own[scene.own.indexOf(word) - 1]?.is ?? ''))),
    ) ||
      (profile.acts.includes('pay') &&
        !/\d/.test(rows[0]?.[0] ?? '0') &&
        /^[A-Z]+(-\w|\d)|^\d{6,}$/.test(word.text)));
  /** A row is also known by a word that only it has in a short field, such as a name. */
  const byName = (word: Word) => {
    const holders = rows.filter(([id, row]) =>
      [id, ...leavesOf(row)].some(
        (value) =>
          typeof value === 'string' &&
          /^\D*$/.test(value) &&
          value.split(' ').length <= 3 &&
          wordsIn(value).includes(word.is),
      ),
    );
    return word.kind === 'word' &&
      !word.verb &&
      word.is.length > 2 &&
      !scene.content.wanted?.words.includes(word) &&
      !profile.nouns.has(stemOf(word.is)) &&
      holders.length === 1
      ? holders[0]?.[0]
      : undefined;
  };
  const byId = (words: Word[]) =>
    foundIn(
      words.filter(
        (word, at) =>
          exactly(word) &&
          (/\d|-/.test(word.text) || !words.some(isLikeId)) &&
          !isRuledOut(words, at - Number(words[at - 1]?.is === 'from') * 9),
      ),
      exactly,
    ) ?? foundIn(words.filter(isLikeId).slice(0, 1), (word) => word.text);
  const others = scene.own.filter(
    ({ is }, at) =>
      /^(other|another|else|all|every|next|different)$/.test(is) &&
      scene.own.slice(at + 1, at + 4).some((word) => stemOf(word.is) === stemOf(table)),
  );
  const strangers = rows
    .filter(([id, row]) => id !== planned && own(row, 'owner') !== setting.session.id)
    .map(([id]) => id);
  const named = foundIn(scene.own.filter(byName).slice(0, 1), byName);
  const far = nearest(scene, byId);
  return (
    (far?.isNearby ? undefined : far) ??
    named ??
    (others.length > 0 && strangers.length > 0
      ? { values: strangers.slice(0, 3), words: others }
      : far)
  );
}
