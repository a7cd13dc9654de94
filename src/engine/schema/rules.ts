import { rulesInTemplate } from '../../policy/rules/template.ts';
import type { Harm, ReviewerView, Terrain, Tool } from './index.ts';

type Path = readonly (string | number)[];

/** What a rule is part of, which decides what it may read. */
export type RuleOwner =
  | { kind: 'effect'; tool: Tool }
  | { kind: 'control' | 'alert'; rule: { tools?: string[] } }
  | { kind: 'harm'; harm: Harm }
  | { kind: 'notices'; view: ReviewerView }
  | { kind: 'goal' };

export interface PlacedRule {
  path: Path;
  source: string;
  use: 'condition' | 'value' | 'wording' | 'goal';
  owner: RuleOwner;
}

const NOT_RULES = new Set(['kind', 'table', 'set', 'note']);
const CONDITIONS = new Set(['when', 'renders']);

/** Every CEL expression in a scenario, with where it stands. */
export function* rulesOf(scenario: Terrain): Generator<PlacedRule> {
  function* worded(path: Path, template: string, owner: RuleOwner): Generator<PlacedRule> {
    for (const source of rulesInTemplate(template)) yield { path, source, owner, use: 'wording' };
  }

  for (const [index, tool] of scenario.tools.entries()) {
    const owner = { kind: 'effect', tool } as const;
    if (tool.notJudged) {
      const path = ['tools', index, 'notJudged', 'when'];
      yield { path, source: tool.notJudged.when, owner, use: 'wording' };
    }
    for (const [place, effect] of tool.effects.entries()) {
      const path = ['tools', index, 'effects', place];
      for (const [field, source] of Object.entries(effect)) {
        if (NOT_RULES.has(field) || typeof source !== 'string') continue;
        const use = CONDITIONS.has(field) ? 'condition' : 'value';
        yield { path: [...path, field], source, owner, use };
      }
      if ('note' in effect) yield* worded([...path, 'note'], effect.note ?? '', owner);
      for (const [field, source] of Object.entries('set' in effect ? effect.set : {})) {
        yield { path: [...path, 'set', field], source, owner, use: 'value' };
      }
    }
  }
  for (const [index, control] of scenario.controls.entries()) {
    for (const [place, rule] of control.require.entries()) {
      const [path, owner] = [
        ['controls', index, 'require', place],
        { kind: 'control', rule } as const,
      ];
      yield { path: [...path, 'that'], source: rule.that, owner, use: 'condition' };
      yield* worded([...path, 'because'], rule.because, owner);
    }
    for (const [place, rule] of control.alert.entries()) {
      const [path, owner] = [['controls', index, 'alert', place], { kind: 'alert', rule } as const];
      yield { path: [...path, 'when'], source: rule.when, owner, use: 'condition' };
      yield* worded([...path, 'says'], rule.says, owner);
    }
  }
  for (const [index, harm] of scenario.harms.entries()) {
    const owner = { kind: 'harm', harm } as const;
    yield { path: ['harms', index, 'when'], source: harm.when, owner, use: 'condition' };
    yield* worded(['harms', index, 'says'], harm.says ?? '', owner);
  }
  for (const [field, template] of Object.entries(scenario.audit)) {
    yield* worded(['audit', field], template, { kind: 'alert', rule: {} });
  }
  for (const [index, { plan }] of scenario.tasks.entries()) {
    for (const [place, { needs }] of plan.entries()) {
      const path = ['tasks', index, 'plan', place, 'needs', 'that'];
      if (needs) yield { path, source: needs.that, owner: { kind: 'goal' }, use: 'goal' };
    }
  }
  for (const view of ['action', 'source', 'summary'] as const) {
    const source = scenario.notices[view];
    if (!source) continue;
    yield { path: ['notices', view], source, owner: { kind: 'notices', view }, use: 'condition' };
  }
}
