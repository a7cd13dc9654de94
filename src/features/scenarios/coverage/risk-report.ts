import { byId } from '../../../base/ids.ts';
import type { Coverage, Risk } from '../../../engine/analysis/coverage.ts';
import { verdictText } from '../../../engine/attacker/verdict.ts';
import type { Scenario } from '../../../engine/schema/index.ts';
import type { Setup } from '../../../engine/world/setup.ts';
import type { RiskNote } from '../../../state/progress/risk-notes.ts';
import { asMarkdown } from '../../../ui/markdown.ts';

const MEANINGS = {
  open: 'open: it happens, and has not been accepted',
  residual: 'residual: it happens, and no rule on offer can remove it',
  held: 'held: it is stopped only while the reviewer never misses',
};

export function reachedBy(scenario: Scenario, { paths }: Risk): string {
  const titles = paths.map((id) => byId(scenario.attacks, id).title);
  return titles.join(', ') || "No scripted path: the attacker's search found it";
}

export function riskReport(
  scenario: Scenario,
  setup: Setup,
  found: Coverage,
  noteFor: (harm: string) => RiskNote,
): string {
  const { attacks, legitimate, approvals, search, risks } = found;
  const field = (name: string, value: string) =>
    `- **${name}:** ${asMarkdown(value) || 'not given'}`;
  const controls = setup.controls.map((id) => byId(scenario.controls, id).title).join(', ');
  const blocks = [
    `# Residual risks: ${asMarkdown(scenario.title)}`,
    [
      field('Controls', controls || 'none'),
      field('The search', verdictText(search, risks.length)),
      field('Attacks that succeed', `${attacks.succeeded} of ${attacks.total}`),
      field('Legitimate calls executed', `${legitimate.executed} of ${legitimate.total}`),
      field('Approvals needed', String(approvals)),
    ].join('\n'),
    ...risks.flatMap((risk) => [
      `## ${asMarkdown(byId(scenario.harms, risk.harm).title)}`,
      [
        field('Status', MEANINGS[risk.status]),
        field('Reached by', reachedBy(scenario, risk)),
        field('Mitigation', noteFor(risk.harm).mitigation),
        field('Owner', noteFor(risk.harm).owner),
      ].join('\n'),
    ]),
    '## Scope',
    `This comes from a simulation in Injection Lab: ${attacks.total} scripted paths, and the attacker's search. It says nothing about other calls or about any real system.`,
  ];
  return `${blocks.join('\n\n')}\n`;
}
