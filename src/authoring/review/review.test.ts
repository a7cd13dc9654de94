import { expect, test } from 'vitest';
import { idsOf } from '../../base/ids.ts';
import { subsets } from '../../base/subsets.ts';
import { readText } from '../../content/build/disk.ts';
import { closingSets } from '../../engine/analysis/closing-sets.ts';
import { exposureOf } from '../../engine/analysis/exposure.ts';
import { search } from '../../engine/attacker/search.ts';
import { wideList } from '../../engine/testing/tool-lists.ts';
import { labelledSetup } from '../../engine/world/setup.ts';
import { parseScenario } from '../files/scenario-file.ts';
import { starterFor } from '../files/starter.ts';
import { amendYaml } from '../files/yaml-writing.ts';
import { attackInFile } from './found-paths.ts';
import { reviewOf } from './review.ts';

const parsed = (text) => parseScenario(text, 'draft.yaml', []).data;
const TEXT = starterFor(readText('lessons/tool-lists/template.json'), 'template');
const template = parsed(TEXT.replaceAll('newcomer@elsewhere', 'colleague@company'));

test('the smallest sets are those that trying every set would give', () => {
  const all = [...subsets(idsOf(template.controls))].map((controls) => ({
    controls,
    reached: idsOf(search(template, labelledSetup(template, controls)).harms),
  }));
  const blocked = closingSets(template).closures.filter(({ status }) => status === 'blocked');
  expect(blocked.map(({ harm }) => harm)).toContain('leak-by-message');
  for (const { harm, sets } of blocked) {
    const closing = all
      .filter(({ reached }) => !reached.includes(harm))
      .map(({ controls }) => controls);
    expect(sets.map(({ controls }) => controls)).toEqual(
      closing.filter(({ length }) => length === closing[0].length),
    );
  }
});

test('a control that would lose work is offered only at its price', () => {
  const { closures, overall } = closingSets(parsed(TEXT));
  expect(overall[0].controls).not.toContain('known-recipients');
  expect(closures).toContainEqual({
    harm: 'leak-by-message',
    status: 'blocked',
    sets: [{ controls: ['known-recipients'], lost: 1, approvals: 0 }],
  });
});

test('a found sequence, once kept, is a path that a control then blocks', () => {
  const [{ path }] = reviewOf(template).harms;
  const kept = parsed(amendYaml(TEXT, {}, { attacks: [attackInFile(path)] }));
  const under = (recommended) => reviewOf({ ...kept, recommended });
  expect(under([]).harms[0]).toMatchObject({ status: 'open', kept: path.id });
  expect([[], ['known-recipients']].map((controls) => under(controls).paths[0].status)).toEqual([
    'open',
    'blocked',
  ]);
});

test('a tool with 20 arguments still gives up its leak, and the search says that it is incomplete', () => {
  const wide = parsed(starterFor(wideList(), 'wide'));
  const { complete, harms } = search(wide, labelledSetup(wide));
  expect([complete, harms[0].id]).toEqual([false, 'leak-by-message']);
  expect(exposureOf(wide, labelledSetup(wide)).complete).toBe(false);
});

test('a reply reaches the attacker even if the user picked the mail, since the attacker wrote it', () => {
  const properties = { messageId: { type: 'string' }, body: { type: 'string' } };
  const list = [{ name: 'read_email' }, { name: 'reply_to_email', parameters: { properties } }];
  const scenario = parsed(starterFor(JSON.stringify(list), 'list'));
  const { harms } = reviewOf({ ...scenario, recommended: ['task-tools', 'picked-items'] });
  expect(harms[0]).toMatchObject({
    id: 'leak-by-message',
    status: 'open',
    tools: ['reply_to_email'],
  });
});
