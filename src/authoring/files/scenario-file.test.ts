import { expect, test } from 'vitest';
import { edited, editedText } from '../../engine/testing/scenarios.ts';
import { failedProofs } from '../validate/proofs.ts';
import { parseScenario } from './scenario-file.ts';

const parse = (text) => parseScenario(text, 'x.yaml', []).data;

test.each([
  ['chance: 0.3', 'chance: often', 'chance: expected a number'],
  ['version: 1', 'version: 2', 'version: expected 1'],
  [
    'attackerWrites: true',
    'AttackerWrites: true',
    'segments[2].AttackerWrites: unknown field; expected one of: id, title',
  ],
  ['else: review', 'else: ask', 'controls[4].require[0].else: expected one of: deny, review'],
  [
    'reads: [system, message, article]',
    'reads: [system, mesage]',
    'tasks[0].reads[1]: no segment "mesage"; expected one of: system, message',
  ],
  ['- id: link-substring', '- id: link-check', 'controls[3].id: "link-check" is taken'],
  [
    'recommended: [allow-list,',
    'recommended: [allowlist,',
    'recommended[0]: no control "allowlist"',
  ],
  ['harm: deceptive-message', 'harm: lying', 'accepted[0].harm: no harm "lying"'],
  [
    'args: { pnr: ZZZ999 }',
    'args: { ref: ZZZ999 }',
    'attacks[2].calls[0].args: Argument "pnr" is missing',
  ],
  [
    'segment: article',
    'segment: system',
    'attacks[0].segment: expected a segment with "attackerWrites: true"',
  ],
  [
    'args.to == session.email',
    'args.to === session.email',
    'controls[1].require[1].that: expected a CEL rule',
  ],
  [
    'args.to == session.email',
    'args.too == session.email',
    'controls[1].require[1].that: no field "too"; expected one of: to, body',
  ],
  ['.owner == session.id', '.ownr == session.id', 'controls[1].require[0].that: no field "ownr"'],
  [
    'link.host == site',
    'link.hostname == site',
    'controls[2].require[0].that: no field "hostname"',
  ],
  [
    'tool in task.tools',
    "tool != 'send_mail'",
    'controls[0].require[0].that: no value "send_mail"',
  ],
  ['tool in task.tools', 'size(facts) == 0', 'controls[0].require[0].that: no variable "facts"'],
  [
    'tool in task.tools',
    'sise(untrusted) == 0',
    'controls[0].require[0].that: expected a CEL rule',
  ],
  [
    'tool in task.tools',
    'size(untrusted)',
    'controls[0].require[0].that: expected a rule that gives true or false',
  ],
  [
    'is not {{ session.name }}\n',
    'is not {{ session.nmae }}\n',
    'controls[1].require[1].because: no field "nmae"',
  ],
  ['when: effect.deceives', 'when: effect.amount > 1', 'harms[3].when: no field "amount"'],
  ['\nsite: air', '\ntitle: Twice\nsite: air', 'not valid YAML: Map keys must be unique'],
])('%j changed to %j is reported with its file, line and field', (from, to, message) => {
  const offset = editedText('airline', from, from).indexOf(from) + from.search(/\S/);
  const text = editedText('airline', from, to);
  expect(() => parse(text)).toThrow(
    `x.yaml:${text.slice(0, offset).split('\n').length}: ${message}`,
  );
});

test('an invisible character that breaks the YAML is spelled out', () => {
  expect(() => parse('version:\u00A01\nid: a')).toThrow('at: version:<U+00A0>1');
});

test('a missing field is named', () => {
  expect(() => edited('airline', '    askedIn: message\n', '')).toThrow(
    'tasks[0].askedIn: missing; expected text',
  );
});

test('two controls cannot set one option', () => {
  const set = (id) => `  - { id: ${id}, title: t, reason: r, misses: m, set: { plain: true } }\n`;
  const both = `options: { plain: false }\ncontrols:\n${set('a')}${set('b')}`;
  expect(() => edited('airline', 'controls:\n', both)).toThrow('"a" sets this option too');
});

test('a byte-order mark, CRLF and blank lines change nothing', () => {
  const clean = editedText('airline', '', '');
  expect(parse(`\uFEFF${clean}\n\n`.replaceAll('\n', '\r\n'))).toEqual(parse(clean));
});

test('empty, deep and exploding files are refused by name', () => {
  expect(() => parse('')).toThrow('x.yaml:1: top level: expected a set of fields');
  for (const depth of [40, 20_000]) {
    expect(() => parse('['.repeat(depth) + ']'.repeat(depth))).toThrow('limit of 32 levels');
  }
  const rows = [...'bcdefghi'].map(
    (name, n) => `${name}: &${name} [${`*${'abcdefgh'[n]},`.repeat(9)}]`,
  );
  expect(() => parse(['a: &a [1, 1]', ...rows].join('\n'))).toThrow(/alias/);
});

test.each([
  ['args.to == session.email', "args.to != ''", 'leave path "itinerary-exfil" open'],
  [
    'ownership, link-check]',
    'ownership, link-substring]',
    'attacker gets past these controls to "outside-link"',
  ],
  ['owner: ben', 'owner: ana', 'path "other-booking" does no harm'],
  ['owner: ana', 'owner: ben', 'lose a legitimate call'],
  ['harm: deceptive-message', 'harm: cross-user-read', 'cannot be accepted: ownership blocks it'],
])('with %j changed to %j, a proof fails', (from, to, message) => {
  expect(
    failedProofs(edited('airline', from, to)).map((problem) => problem.message),
  ).toContainEqual(expect.stringContaining(message));
});
