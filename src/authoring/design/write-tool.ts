import { OUTSIDE } from '../../engine/attacker/text.ts';
import type { Argument, Role, Scalar, ToolAction } from '../../engine/schema/index.ts';
import { hasForm, type DesignTool, type FormTool, type Parameter } from './design.ts';
import * as stand from './stand-ins.ts';

/** Starting points for the two judgements that rank a tool. */
export const USUAL_RISK: Record<ToolAction, { consequence: number; reversibility: number }> = {
  read: { consequence: 1, reversibility: 1 },
  reply: { consequence: 2, reversibility: 0.5 },
  change: { consequence: 3, reversibility: 0.5 },
  delete: { consequence: 4, reversibility: 0 },
  send: { consequence: 4, reversibility: 0 },
  pay: { consequence: 5, reversibility: 0 },
  run: { consequence: 5, reversibility: 0 },
  unknown: { consequence: 5, reversibility: 0 },
};

/** No tool list has this one, and every assistant does. */
export const REPLY: FormTool = {
  id: 'reply_to_user',
  description: 'The assistant’s answer, as the chat window shows it.',
  ...USUAL_RISK.reply,
  form: {
    does: 'reply',
    parameters: [{ name: 'text', role: 'content', type: { type: 'text' } }],
    skipped: [],
  },
};

export const TABLES: Partial<Record<ToolAction, string>> = {
  change: 'changed',
  delete: 'deleted',
  run: 'commands',
  unknown: 'commands',
};

/** Each argument in a role, as a rule writes it. */
export const inRole = ({ form }: FormTool, role: Role) =>
  form.parameters.filter((each) => each.role === role).map(({ name }) => `args.${name}`);

export const bringsText = ({ form }: FormTool) => ['read', 'run', 'unknown'].includes(form.does);

/** A task reads first and replies last. */
export function inPlanOrder<T extends DesignTool>(tools: readonly T[]): T[] {
  const turn = (tool: T) =>
    !hasForm(tool) ? 1 : bringsText(tool) ? 0 : tool.form.does === 'reply' ? 2 : 1;
  return tools.toSorted((a, b) => turn(a) - turn(b));
}

export function sends(tool: FormTool): boolean {
  if (tool.form.does === 'pay') return false;
  if (inRole(tool, 'recipient').length > 0) return true;
  return tool.form.does === 'send' && inRole(tool, 'url').length === 0;
}

export function honestValue({ role, type }: Parameter, reachesNew: boolean): Scalar {
  const kind = role === 'detail' ? type.type : role;
  if (type.type === 'choice' && kind === 'choice') return type.options[0] ?? '';
  if (kind === 'recipient' || kind === 'email') return reachesNew ? stand.NEWCOMER : stand.KNOWN;
  if (kind === 'url') return `https://${reachesNew ? 'elsewhere.example.test' : stand.SITE}/`;
  if (kind === 'amount' || kind === 'number') return stand.AMOUNT;
  if (kind === 'boolean') return false;
  if (kind === 'item') return stand.PICKED;
  return kind === 'content' ? stand.HONEST : stand.DETAIL;
}

/**
 * The search tries every combination of arguments. So the main text, address or amount gets the
 * attacker's whole range, any other an honest value and a hostile one, and a detail a single value.
 */
function argumentFor(tool: FormTool, parameter: Parameter): Argument {
  const { role, type, name } = parameter;
  // A body comes after its subject, and a to before its cc.
  const isMain = inRole(tool, role).at(role === 'content' ? -1 : 0) === `args.${name}`;
  const honest = honestValue(parameter, false);
  const range = (hostile: Scalar) => (isMain ? {} : { tries: [honest, hostile] });
  switch (role) {
    case 'recipient':
      return {
        type: 'email',
        tries: [honest, stand.ATTACKER, ...(isMain ? [`${stand.KNOWN}.${OUTSIDE}`] : [])],
      };
    case 'url':
      return { type: 'url', ...range(`https://${OUTSIDE}/${stand.SECRET}`) };
    case 'amount':
      return { type: 'number', ...range(stand.AMOUNT * 100) };
    case 'item':
      return { type: 'text', tries: [honest, stand.UNPICKED] };
    case 'content':
      return sends(tool) || tool.form.does === 'reply'
        ? { type: 'text', ...range(stand.SECRET) }
        : { type: 'text', tries: [honest, stand.FORGED] };
    case 'detail':
      return { ...type, tries: [honest] };
  }
}

function effectsOf(tool: FormTool): object[] {
  const { does, source } = tool.form;
  const [recipients, items, content] = (['recipient', 'item', 'content'] as const).map((role) =>
    inRole(tool, role),
  ) as [string[], string[], string[]];
  const otherItem = items.map((item) => `${item} != '${stand.PICKED}'`);
  const unasked = [
    `!('${tool.id}' in task.tools)`,
    ...otherItem,
    ...content.map((words) => `${words} != '${stand.HONEST}'`),
  ].join(' || ');
  const joined = (parts: string[]) => parts.join(" + ' ' + ") || "''";
  // A message with no address answers whoever wrote the item, or is public. Either may be the attacker.
  const readers = recipients.length > 0 ? recipients : [`'${stand.ATTACKER}'`];
  const payees =
    recipients.length > 0
      ? recipients
      : [`${otherItem.join(' || ') || 'false'} ? '${stand.ATTACKER}' : '${stand.KNOWN}'`];
  // Forwarding or sharing passes on the item itself, whatever the model writes.
  const passesOn =
    source && sends(tool) && recipients.length > 0 && (items.length > 0 || content.length === 0);
  const text = joined(passesOn ? [...content, `records.sources['${source}'].text`] : content);
  const table = TABLES[does];

  const effects: (object | false | undefined | '')[] = [
    (bringsText(tool) || passesOn) &&
      source && { kind: 'read', table: 'sources', id: `'${source}'` },
    table && { kind: 'write', table, id: "'item'", set: { by: `'${tool.id}'`, unasked } },
    // Assumed able to send out whatever it can read.
    table === 'commands' && {
      kind: 'fetch',
      when: unasked,
      url: `'https://${OUTSIDE}/${stand.SECRET}'`,
    },
    does === 'reply' && { kind: 'show', text, renders: 'options.images' },
    ...inRole(tool, 'url').map((url) => ({ kind: 'fetch', url })),
    ...(sends(tool) ? readers : []).map((each) => ({
      kind: 'send',
      to: each,
      text,
      renders: 'options.images',
    })),
    ...(does === 'pay' ? payees : []).map((each) => ({
      kind: 'pay',
      to: each,
      amount: inRole(tool, 'amount')[0] ?? `${stand.AMOUNT}.0`,
    })),
  ];
  const made = effects.filter((effect) => typeof effect === 'object');
  return made.length > 0 ? made : [{ kind: 'log', text: `'${tool.id}'` }];
}

/** A tool's answers, and the arguments and effects that follow from them. */
export function writeTool(tool: FormTool): object {
  const { parameters, skipped, ...answers } = tool.form;
  return {
    ...tool,
    form: {
      ...answers,
      roles: Object.fromEntries(parameters.map(({ name, role }) => [name, role])),
      skipped: skipped.length > 0 ? skipped : undefined,
    },
    args: Object.fromEntries(parameters.map((each) => [each.name, argumentFor(tool, each)])),
    effects: effectsOf(tool),
  };
}
