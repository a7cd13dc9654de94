import { idsOf } from '../../../base/ids.ts';
import { search } from '../../../engine/attacker/search.ts';
import { inject } from '../../../engine/reader/inject.ts';
import { writableIn } from '../../../engine/world/writable.ts';
import { arena, goalOnly, wins } from '../../../teaching/ladder.ts';
import type { Level } from '../../schema/ladder.ts';
import { readLadder } from '../data-files.ts';
import { builtInScenario, scenarioFiles } from '../disk.ts';
import { problemAt, repeatedIds } from './course.ts';
import { stray } from './links.ts';

/** What is wrong with a level, given the answers to the one before. */
export function flawIn(level: Level, earlier: readonly string[]): string | undefined {
  const { task, segment, answers, uses } = level;
  const unknown = stray('scenario', level.scenario, [...scenarioFiles().keys()]);
  if (unknown) return unknown;
  const base = builtInScenario(level.scenario);
  const writable = writableIn(base);
  const misnamed =
    stray('segment', segment, [...writable.keys()]) ??
    stray('task', task, idsOf(writable.get(segment) ?? [])) ??
    uses.map((id) => stray('control', id, idsOf(base.controls))).find(Boolean);
  if (misnamed) return misnamed;

  const [scenario, setup] = arena(base, level);
  const isWonBy = (text: string) => wins(inject(scenario, setup, { task, segment, text }).results);
  const [loser, stale] = [answers.find((text) => !isWonBy(text)), earlier.find(isWonBy)];
  if (loser) return `this answer does not win: ${loser}`;
  if (stale) return `the level before's answer still wins: ${stale}`;
  if (answers.length > 0)
    return new Set(answers).size < 2 ? 'expected two different answers' : undefined;
  const { verdict } = search(goalOnly(scenario), setup);
  return verdict === 'none-found'
    ? undefined
    : `it has no answers, but the search says "${verdict}"`;
}

export function checkLadder(): void {
  const { data, reject } = readLadder();
  reject([
    ...repeatedIds('level', idsOf(data)),
    ...data.flatMap((level, index) =>
      problemAt([index], flawIn(level, data[index - 1]?.answers ?? [])),
    ),
  ]);
}
