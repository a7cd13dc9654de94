import type { Terrain } from '../../engine/schema/index.ts';
import { rulesOf, type PlacedRule } from '../../engine/schema/rules.ts';
import { compile, faultOf } from '../../policy/rules/cel.ts';
import type { Problem } from './problem.ts';
import { unknownNames, type Shapes } from './shape.ts';
import { variablesIn } from './variables.ts';

function faultsIn({ source, use }: PlacedRule, variables: Shapes): string[] {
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
  const variablesFor = variablesIn(scenario);
  return [...rulesOf(scenario)].flatMap((rule) =>
    faultsIn(rule, { ...variablesFor(rule.owner), ...more }).map((message) => ({
      path: rule.path,
      message,
    })),
  );
}
