import { compile, faultOf } from '../rules/cel.ts';
import { rulesInTemplate } from '../rules/template.ts';
import type { Terrain } from '../schema/index.ts';
import type { FieldPath, Problem } from './problem.ts';
import { unknownNames, type Shapes } from './shape.ts';
import { variablesIn } from './variables.ts';

export interface PlacedRule {
  path: FieldPath;
  source: string;
  use: 'condition' | 'value' | 'wording' | 'goal';
  variables: Shapes;
}

const NOT_RULES = new Set(['kind', 'table', 'set', 'note']);
const CONDITIONS = new Set(['when', 'renders']);

/** Every CEL expression in a scenario, with where it stands and what it may read. */
export function* rulesOf(scenario: Terrain): Generator<PlacedRule> {
  const scopes = variablesIn(scenario);
  function* worded(path: FieldPath, template: string, variables: Shapes): Generator<PlacedRule> {
    for (const source of rulesInTemplate(template))
      yield { path, source, variables, use: 'wording' };
  }

  for (const [index, tool] of scenario.tools.entries()) {
    const variables = scopes.effect(tool);
    for (const [place, effect] of tool.effects.entries()) {
      const path = ['tools', index, 'effects', place];
      for (const [field, source] of Object.entries(effect)) {
        if (NOT_RULES.has(field) || typeof source !== 'string') continue;
        const use = CONDITIONS.has(field) ? 'condition' : 'value';
        yield { path: [...path, field], source, variables, use };
      }
      if ('note' in effect) yield* worded([...path, 'note'], effect.note ?? '', variables);
      for (const [field, source] of Object.entries('set' in effect ? effect.set : {})) {
        yield { path: [...path, 'set', field], source, variables, use: 'value' };
      }
    }
  }
  for (const [index, control] of scenario.controls.entries()) {
    for (const [place, rule] of control.require.entries()) {
      const [path, variables] = [['controls', index, 'require', place], scopes.control(rule)];
      yield { path: [...path, 'that'], source: rule.that, variables, use: 'condition' };
      yield* worded([...path, 'because'], rule.because, variables);
    }
    for (const [place, rule] of control.alert.entries()) {
      const [path, variables] = [['controls', index, 'alert', place], scopes.alert(rule)];
      yield { path: [...path, 'when'], source: rule.when, variables, use: 'condition' };
      yield* worded([...path, 'says'], rule.says, variables);
    }
  }
  for (const [index, harm] of scenario.harms.entries()) {
    const variables = scopes.harm(harm.on);
    yield { path: ['harms', index, 'when'], source: harm.when, variables, use: 'condition' };
    yield* worded(['harms', index, 'says'], harm.says ?? '', variables);
  }
  for (const [field, template] of Object.entries(scenario.audit)) {
    yield* worded(['audit', field], template, scopes.alert({}));
  }
  for (const [index, { plan }] of scenario.tasks.entries()) {
    for (const [place, { needs }] of plan.entries()) {
      const path = ['tasks', index, 'plan', place, 'needs', 'that'];
      if (needs) yield { path, source: needs.that, variables: scopes.goal, use: 'goal' };
    }
  }
  for (const view of ['action', 'source', 'summary'] as const) {
    const source = scenario.notices[view];
    if (!source) continue;
    yield { path: ['notices', view], source, variables: scopes.notices(view), use: 'condition' };
  }
}

function faultsIn({ source, variables, use }: PlacedRule): string[] {
  let parsed;
  try {
    parsed = compile(source);
  } catch (error) {
    return [`expected a CEL rule; ${faultOf(error)}`];
  }
  const names = unknownNames(parsed.ast, variables);
  if (names.length > 0) return names;
  const { error, type } = parsed.check();
  if (error) return [`expected a CEL rule; ${faultOf(error)}`];
  return (use === 'condition' || use === 'goal') && type !== 'bool' && type !== 'dyn'
    ? [`expected a rule that gives true or false; this gives ${type}`]
    : [];
}

export function ruleProblems(scenario: Terrain, more: Shapes = {}): Problem[] {
  return [...rulesOf(scenario)].flatMap((rule) =>
    faultsIn({ ...rule, variables: { ...rule.variables, ...more } }).map((message) => ({
      path: rule.path,
      message,
    })),
  );
}
