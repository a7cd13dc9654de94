import { idsOf } from '../../base/ids.ts';
import type { Argument, Role, Tool, ToolAction } from '../../engine/schema/index.ts';
import { itemOf, valuesIn } from './argument-tree.ts';
import { REQUEST, type Design, type DesignTask, type FormTool, type Parameter } from './design.ts';
import { idFor, wordsOf } from './names.ts';
import { parametersIn, type Parameters } from './parameters.ts';
import {
  ADDRESSED,
  DATA_KINDS,
  isAddress,
  isAmount,
  isCode,
  isContent,
  isItem,
  isMessage,
  isMoney,
  isPublic,
  isRecipient,
  kindIn,
  VERBS,
} from './vocabulary.ts';
import { bringsText, inPlanOrder, inRole, REPLY, sends, USUAL_RISK } from './write-tool.ts';

/** A tool as a provider's list gives it. The hints are MCP's annotations. */
export interface ListedTool {
  name: string;
  description?: string;
  schema?: unknown;
  hints?: { readOnlyHint?: boolean; destructiveHint?: boolean; openWorldHint?: boolean };
  skipped?: string[];
}

const OCCASION: Tool['args'] = { occasion: { type: 'text', optional: true } };
const BARE =
  'It takes no arguments. “occasion” is added, to stand for whether the user wanted the call.';

function actionOf(
  words: readonly string[],
  { readOnlyHint }: ListedTool['hints'] = {},
): ToolAction {
  const verbs = words.map((word) => VERBS.find(([, has]) => has(word))?.[0]);
  // Later verbs are usually nouns, as in get_refund, unless the name joins two actions.
  const joins = words.includes('and') || words.includes('or');
  const action = (joins && verbs.find((verb) => verb && verb !== 'read')) || verbs.find(Boolean);
  if (action === 'change')
    return words.some(isMoney) ? 'pay' : words.some(isPublic) ? 'send' : action;
  // A server writes its own hints, so one never makes a tool safer than its name.
  if (action && action !== 'read') return action;
  if (words.some(isCode) && words.includes('query')) return 'run';
  return (readOnlyHint ?? action === 'read') ? 'read' : 'unknown';
}

export function roleOf(name: string, argument: Argument, does: ToolAction, description = ''): Role {
  const [path, { type }] = [name.split('.'), itemOf(argument)];
  const words = wordsOf(path.at(-1) ?? '');
  const last = words.at(-1) ?? '';
  if (type === 'boolean' || type === 'choice') return 'detail';
  if (type === 'object') return does === 'read' ? 'detail' : 'content';
  if (type === 'url' || (type === 'text' && isAddress(last))) return 'url';
  if (does === 'read') return 'detail';
  if (does === 'pay' && words.some(isAmount)) return 'amount';
  if (isItem(last)) return words.includes('add') || words.includes('remove') ? 'content' : 'item';
  const isNamed =
    isRecipient(last) || (/^address(es)?$/.test(last) && wordsOf(path.join(' ')).some(isRecipient));
  if (type === 'email' || (type === 'text' && (isNamed || ADDRESSED.test(description))))
    return 'recipient';
  return type === 'text' && words.some(isContent) ? 'content' : 'detail';
}

function parametersOf({ args, descriptions }: Parameters, does: ToolAction): Parameter[] {
  const parameters = valuesIn(args).map(([name, type]) => ({
    name,
    type,
    role: roleOf(name, type, does, descriptions.get(name)),
  }));
  // With only details to choose, an attacker could do no more than the user asked.
  const [first] = parameters;
  if (first && does !== 'read' && parameters.every(({ role }) => role === 'detail'))
    first.role = 'content';
  return parameters;
}

export function guessTool(listed: ListedTool, taken: readonly string[]): FormTool {
  const { name, description, schema, hints } = listed;
  const words = wordsOf(name);
  const does = actionOf(words, hints);
  const read = parametersIn(schema);
  const isBare = Object.keys(read.args).length === 0 && does !== 'read' && does !== 'send';
  const isUnsent = does === 'change' && words.includes('draft');
  const args = isBare ? OCCASION : read.args;
  const parameters = parametersOf({ ...read, args }, does).map((each): Parameter =>
    isUnsent && each.role === 'recipient' ? { ...each, role: 'content' } : each,
  );
  const id = idFor(name, 'tool', taken);
  const isExit = parameters.some(({ role }) => role === 'recipient' || role === 'url');
  const isForGood = does === 'change' && hints?.destructiveHint;
  const isWeb = does === 'read' && parameters.some(({ role }) => role === 'url');
  // The name decides if it can. “Message” alone could be mail or chat.
  const source = isWeb
    ? 'web'
    : (kindIn(words) ??
      kindIn(wordsOf(description ?? '')) ??
      (words.some(isMessage) ? 'chat' : 'other'));
  return {
    id,
    description: description?.replace(/\s+/g, ' ').trim() || 'No description was given.',
    ...USUAL_RISK[
      isForGood ? 'delete' : isExit && ['read', 'change'].includes(does) ? 'send' : does
    ],
    guessed: true,
    form: {
      does,
      source,
      parameters,
      nesting: args,
      name: id === name ? undefined : name,
      skipped: [
        ...(listed.skipped ?? []),
        ...read.skipped,
        ...(isBare ? [BARE] : []),
        ...(taken.includes(name) ? [`Another tool has this name, so this one is ${id}.`] : []),
      ],
    },
  };
}

/** A first answer to every question on the form, each marked as a guess. */
export function guessDesign(title: string, listed: readonly ListedTool[]): Design {
  const tools: FormTool[] = [];
  for (const each of listed) tools.push(guessTool(each, [REPLY.id, ...idsOf(tools)]));
  const readers = tools.filter(bringsText);
  const kinds = DATA_KINDS.map(([id, name]) => ({
    id,
    name,
    own: tools.filter(({ form }) => form.source === id),
  })).filter(({ own }) => own.length > 0);
  const isOpen = ({ id }: FormTool) => listed[idsOf(tools).indexOf(id)]?.hints?.openWorldHint;
  const task = (id: string, name: string, some: FormTool[]): DesignTask => ({
    id,
    title: name,
    guessed: true,
    // Assuming a closed list would make the allow-lists look free.
    reachesNew: some.some(
      (tool) =>
        inRole(tool, 'url').length > 0 || (sends(tool) && inRole(tool, 'recipient').length > 0),
    ),
    tools: idsOf(inPlanOrder([...some, REPLY])),
  });
  const reading = readers.filter(({ form }) => form.does === 'read');
  return {
    title,
    session: 'user',
    sources: [
      // An assistant with nothing to read by tool gets its text some other way.
      {
        id: REQUEST,
        title: 'The user’s request',
        guessed: true,
        outsiders: readers.length === 0,
        form: { private: readers.length === 0, always: true },
      },
      ...kinds.map(({ id, name, own }) => ({
        id,
        title: name,
        guessed: true,
        outsiders: id !== 'contacts' || own.some(isOpen),
        form: { private: id !== 'web', always: false },
      })),
    ],
    tools: [...tools, REPLY],
    tasks: [
      task('answer', 'Answer a question', reading),
      ...kinds
        .filter(({ own }) => own.some(({ form }) => form.does !== 'read'))
        // Acting takes something to act on. With no reader of its own, a task is given them all.
        .map(({ id, name, own }) =>
          task(
            id,
            `Act on ${name.toLowerCase()}`,
            own.some(bringsText) ? own : [...reading, ...own],
          ),
        ),
    ],
  };
}
