import type { ASTNode } from '@marcbachmann/cel-js';
import { leavesIn } from '../../policy/arguments.ts';
import { appliesTo } from '../../policy/gateway.ts';
import { clausesOf, TEXT_TESTS } from '../../policy/rules/comparisons.ts';
import { childrenOf, descendants } from '../../policy/rules/syntax-tree.ts';
import { argumentsIn, mentions, nodesIn } from '../../policy/rules/syntax.ts';
import type { Control, Requirement, Scenario, Tool } from '../schema/index.ts';
import { doubt, type Doubt } from './doubts.ts';
import { samplesOf } from './samples.ts';
import { isFree } from './slots.ts';

// Some rules turn on things that the search cannot steer. It then searches again without them, and if a
// harm lies behind one, says that it could not tell.

/** Functions whose result the search can aim at, by changing what goes in. */
const STEERED = new Set([
  ...TEXT_TESTS,
  ...`all exists exists_one filter map bind has size sum first valuesAt orValue hasValue links host lowerAscii
  upperAscii trim split join double int string dyn type run`.split(/\s+/),
]);

const nameOf = (node: ASTNode) =>
  node.op === 'call' || node.op === 'rcall' ? node.args[0] : node.op;
const isText = (node?: ASTNode): node is ASTNode & { args: string } =>
  node?.op === 'value' && typeof node.args === 'string';

/** The first operation in a rule that the search cannot aim through. */
function obstacleIn(source: string, readsNumber: boolean): string | undefined {
  for (const node of nodesIn(source)) {
    const name = nameOf(node);
    const pattern = childrenOf(node).at(-1);
    if (node.op === '%') return 'a remainder (%)';
    if (node.op !== 'call' && node.op !== 'rcall') continue;
    if (!STEERED.has(name) || (['int', 'double'].includes(name) && !readsNumber))
      return `${name}()`;
    const isPattern = (name === 'matches' || name === 'find') && isText(pattern);
    if (isPattern && samplesOf(name, pattern.args).length === 0)
      return `the pattern ${pattern.args}`;
  }
  return undefined;
}

function freeLeavesIn(source: string, tools: readonly Tool[]) {
  const names = argumentsIn(source);
  return tools
    .flatMap(({ args }) => leavesIn(args))
    .filter(([path, leaf]) => isFree(leaf) && (names?.includes(path.split('.')[0] ?? '') ?? true))
    .map(([, leaf]) => leaf);
}

/** Fields that hold words which the attacker chose in an earlier call. */
function storedWords({ tools }: Scenario): Set<string> {
  return new Set(
    tools.flatMap((tool) =>
      tool.effects
        .flatMap((effect) => Object.entries('set' in effect ? effect.set : {}))
        .filter(([, source]) => freeLeavesIn(source, [tool]).some(({ type }) => type !== 'number'))
        .map(([field]) => field),
    ),
  );
}

/** Whether a rule tests the wording of such a field, which no change to the present call can alter. */
function testsStoredWords(source: string, fields: ReadonlySet<string>): boolean {
  const isStored = (node: ASTNode) =>
    node.op === '.' &&
    (node.args[1] === 'args' || (fields.has(node.args[1]) && node.args[0].op !== 'id'));
  return nodesIn(source).some(
    (node) => TEXT_TESTS.has(nameOf(node)) && descendants(node).some(isStored),
  );
}

/** Whether a rule wants something to be in words that the attacker plants. A filter on them only wants it absent. */
function readsPlanted(source: string, { segments }: Scenario): boolean {
  if (!mentions(source, 'texts')) return false;
  const nodes = nodesIn(source);
  const named = nodes.flatMap((node) => {
    const [owner, key] = childrenOf(node);
    if (owner?.op !== 'id' || owner.args !== 'texts') return [];
    return node.op === '.' ? node.args[1] : isText(key) ? key.args : [];
  });
  const uses = nodes.filter((node) => node.op === 'id' && node.args === 'texts');
  return (
    named.length < uses.length ||
    segments.some(
      ({ id, attackerWrites, record }) => named.includes(id) && (attackerWrites || record),
    )
  );
}

export function unclearIn(scenario: Scenario) {
  const stored = storedWords(scenario);
  const unsteered = (what: string, id: string, obstacle: string) =>
    doubt(
      'unclear-rule',
      id,
      `${what} "${id}" turns on ${obstacle}, which the search cannot steer.`,
    );

  return {
    /** Why the search cannot vouch for a clause, if it cannot. */
    clause({ id }: Control, requirement: Requirement, source: string): Doubt | undefined {
      if (readsPlanted(source, scenario))
        return doubt(
          'planted-text',
          id,
          `Control "${id}" turns on the words of text that the attacker can write.`,
        );
      if (testsStoredWords(source, stored))
        return unsteered('Control', id, `the wording of an earlier call, in ${requirement.that}`);
      const leaves = freeLeavesIn(
        source,
        scenario.tools.filter((tool) => appliesTo(requirement, tool.id)),
      );
      const isTimed = mentions(source, 'now');
      if (leaves.length === 0 && !isTimed) return undefined;
      const obstacle = obstacleIn(source, isTimed || leaves.some(({ type }) => type === 'number'));
      return obstacle ? unsteered('Control', id, obstacle) : undefined;
    },
    harm({ id, when }: Scenario['harms'][number]): Doubt | undefined {
      const obstacle = clausesOf(when)
        .map((each) => mentions(each, 'effect') && obstacleIn(each, true))
        .find(Boolean);
      return obstacle ? unsteered('Harm', id, obstacle) : undefined;
    },
  };
}
