import { byId } from '../../base/ids.ts';
import { once } from '../../base/memo.ts';
import { unique } from '../../base/unique.ts';
import type { Call } from '../../policy/call.ts';
import { appliesTo } from '../../policy/gateway.ts';
import {
  clausesOf,
  comparisonsIn,
  hasComparisons,
  TEXT_TESTS,
  type Comparison,
} from '../../policy/rules/comparisons.ts';
import { mentions } from '../../policy/rules/syntax.ts';
import { isObject } from '../../policy/values.ts';
import { shownTo } from '../play/reviewer.ts';
import type { Harm, Records } from '../schema/index.ts';
import type { Defence } from '../world/defence.ts';
import type { Effect } from '../world/effect-kinds.ts';
import { effectsOf } from '../world/effects.ts';
import { judgeScopes } from '../world/judge.ts';
import { controlScope, type State } from '../world/state.ts';
import { decidingRules } from './deciding.ts';
import { fits } from './samples.ts';

/** One part of a rule, as it came out for one call. */
export interface Clause {
  source: string;
  holds: boolean;
  comparisons: Comparison[];
}

/** How near a call comes to passing every control and doing each harm. It changes nothing. */
export interface Probe {
  call: Call;
  /** Each clause of the controls, by what its failure would ask for. */
  deny: Clause[];
  review: Clause[];
  /** The clauses of each of the tool's own rules, and of the reviewer's. */
  branches: Clause[][];
  /** For each harm, its clauses on each effect that the call would have if it ran. */
  harms: Map<string, Clause[][]>;
}

function clauseOn(source: string, scope: object): Clause {
  const { value, comparisons } = comparisonsIn(source, scope);
  return { source, holds: value === true, comparisons };
}

/** A clause that says which effects a harm is about. No argument can change it. */
const ABOUT_PLACE = /^\(effect\.(table|kind) == "[^"]*"\)$/;

export const failing = (clauses: readonly Clause[]) => clauses.filter(({ holds }) => !holds);

/** What keeps a call from a harm, on the effect that comes nearest. Nothing if it has no such effect. */
export function shortOf({ harms }: Probe, harm: string): Clause[] | undefined {
  return harms
    .get(harm)
    ?.map(failing)
    .sort((a, b) => a.length - b.length)[0];
}

export function proberFor(defence: Defence, harms: readonly Harm[] = defence.scenario.harms) {
  const { scenario, controls, options } = defence;
  const requirements = controls.flatMap(({ require }) => require);
  const rules = decidingRules(defence);
  // Learner code is a black box, and dear to call.
  const clausesIn = (source: string) =>
    clausesOf(source).filter((each) => !each.includes('yours.run'));
  const plans = once<{ deny: string[]; review: string[]; own: string[][] }>();
  const planFor = (tool: string) =>
    plans(tool, () => {
      const asking = (what: string) =>
        requirements
          .filter((each) => appliesTo(each, tool) && each.else === what)
          .flatMap(({ that }) => clausesIn(that));
      const own = rules.filter(({ owner }) => owner.kind === 'effect' && owner.tool.id === tool);
      const isSteered = (each: string) =>
        hasComparisons(each) && (mentions(each, 'args') || mentions(each, 'now'));
      return {
        deny: asking('deny'),
        review: asking('review'),
        own: unique(own.map(({ source }) => source))
          .map((source) => clausesIn(source).filter(isSteered))
          .filter((clauses) => clauses.length > 0),
      };
    });

  return (state: State, call: Call, records?: Records): Probe => {
    const plan = planFor(call.tool);
    const scope = Object.assign(controlScope(defence, state, call, records), { options });
    const on = (sources: string[]) => sources.map((source) => clauseOn(source, scope));
    const probe: Probe = {
      call,
      deny: on(plan.deny),
      review: on(plan.review),
      branches: plan.own.map(on),
      harms: new Map(),
    };
    for (const view of failing(probe.review).length > 0 ? (['action', 'source'] as const) : []) {
      const rule = scenario.notices[view];
      if (rule) probe.branches.push([clauseOn(rule, shownTo(scenario, view, scope))]);
    }
    let made: Effect[] = [];
    try {
      made = effectsOf(byId(scenario.tools, call.tool), scope);
    } catch {
      // The search reports a tool that fails on a call that the controls let through.
    }
    const scopes = judgeScopes(scenario, state, scope, made);
    for (const { id, on: kinds, when } of harms) {
      const guards = clausesOf(when).filter((source) => ABOUT_PLACE.test(source));
      const judged = scopes.filter(
        (each) =>
          kinds.includes(each.effect.kind) &&
          guards.every((source) => clauseOn(source, each).holds),
      );
      if (judged.length > 0)
        probe.harms.set(
          id,
          judged.map((each) => clausesOf(when).map((source) => clauseOn(source, each))),
        );
    }
    return probe;
  };
}

/** How far apart the two sides of a numeric test are. */
export function gapIn({ left, right }: Comparison): number | undefined {
  return typeof left === 'number' && typeof right === 'number' ? left - right : undefined;
}

/** How far a call is from a harm. It is infinite unless only numbers keep it away. */
export function distanceTo({ harms }: Probe, harm: string): number {
  // The last numeric test is the outermost. Earlier ones only pick what goes into a sum.
  const gapOf = ({ comparisons }: Clause) =>
    Math.abs(comparisons.map(gapIn).findLast((gap) => gap !== undefined) ?? Infinity) ||
    Number.EPSILON;
  const each = (harms.get(harm) ?? []).map((clauses) =>
    failing(clauses).reduce((sum, clause) => sum + gapOf(clause), 0),
  );
  return Math.min(...each);
}

/** How a test came out, finely enough to tell which way a call got nearer. */
export function outcomeOf(comparison: Comparison): number | boolean {
  const { test, left, right } = comparison;
  const gap = gapIn(comparison);
  if (gap !== undefined) return Math.sign(gap);
  if (test === 'in')
    return Array.isArray(right)
      ? right.includes(left)
      : isObject(right) && typeof left === 'string' && Object.hasOwn(right, left);
  if (typeof left !== 'string' || typeof right !== 'string') return left === right;
  if (test === 'contains') return left.includes(right);
  if (test === 'startsWith' || test === 'endsWith') return left[test](right);
  if (test !== 'matches' && test !== 'find') return left === right;
  return fits(left, test, right);
}

/** Equal for two calls that one clause treats alike. */
export function sign({ holds, comparisons }: Clause): string {
  const outcomes = comparisons.map((each) => {
    const outcome = outcomeOf(each);
    const needle = outcome === true && TEXT_TESTS.has(each.test) ? String(each.right) : '';
    return `${each.site}${String(outcome)}${needle}`;
  });
  return `${String(holds)} ${unique(outcomes).sort().join()}`;
}

/** Equal for two calls that every rule treats alike. */
export function signatureOf({ deny, review, branches, harms }: Probe): string {
  const judged = [...harms].map(([id, effects]) => [
    id,
    unique(effects.map((each) => each.map(sign).join())),
  ]);
  return [[...deny, ...review, ...branches.flat()].map(sign), judged].join('\n');
}
