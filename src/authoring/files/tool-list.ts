import { z } from 'zod';
import { InputError } from '../../base/input-error.ts';
import { LIMITS } from '../../base/limits.ts';
import { isTooDeep } from '../../policy/values.ts';
import type { ListedTool } from '../design/guess.ts';

const EXPECTED = 'expected an MCP tools/list result, or a list of OpenAI or Anthropic tools';

const schema = z.record(z.string(), z.unknown(), 'expected a JSON Schema object').nullish();
const hint = z
  .boolean('expected true or false')
  .nullish()
  .transform((given) => given ?? undefined);

/** MCP has `inputSchema`, OpenAI `parameters` and Anthropic `input_schema`. */
const definition = z.object(
  {
    name: z.string('expected text').trim().min(1, 'expected a name').optional(),
    description: z.string('expected text').nullish(),
    inputSchema: schema,
    parameters: schema,
    input_schema: schema,
    annotations: z
      .object({ readOnlyHint: hint, destructiveHint: hint, openWorldHint: hint })
      .nullish(),
  },
  'expected a tool, as an object',
);

/** OpenAI's chat form nests the definition under its type, and a namespace holds more tools. */
const entry = definition.extend({
  type: z.string('expected text').nullish(),
  function: definition.optional(),
  custom: definition.optional(),
  get tools() {
    return z.array(entry).optional();
  },
});

const page = z.object(
  { tools: z.array(entry, EXPECTED), nextCursor: z.unknown().optional() },
  EXPECTED,
);

function toolsIn(entries: z.infer<typeof entry>[], place: string): ListedTool[] {
  return entries.flatMap((each, index) => {
    if (each.type === 'namespace') return toolsIn(each.tools ?? [], `${place}[${index}].tools`);
    const tool = each.function ?? each.custom ?? each;
    const given = tool.inputSchema ?? tool.parameters ?? tool.input_schema;
    const isFunction = !each.type || each.type === 'function' || !!given;
    const name = tool.name ?? (isFunction ? undefined : each.type);
    if (!name) throw new InputError(`${place}[${index}].name: missing; ${EXPECTED}`);
    const listed = {
      name,
      description: tool.description ?? undefined,
      hints: tool.annotations ?? undefined,
    };
    if (isFunction) return { ...listed, schema: given };
    return {
      ...listed,
      schema: { properties: { input: { type: 'string' } } },
      skipped: [`A tool of type ${each.type} has no schema, so it is modelled with one argument.`],
    };
  });
}

export function parseToolList(
  text: string,
  file: string,
): { tools: ListedTool[]; leftOut: string[] } {
  const fail = (cause: string) => new InputError(`${file}: ${cause}`);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw fail(`not valid JSON: ${(error as Error).message}`);
  }
  if (isTooDeep(json)) throw fail(`nested deeper than the limit of ${LIMITS.nesting} levels`);
  const refusal = z.object({ error: z.object({ message: z.string() }) }).safeParse(json).data;
  if (refusal)
    throw fail(`holds an error from the server, not its tools: ${refusal.error.message}`);

  const inner = z.object({ result: z.looseObject({}) }).safeParse(json).data?.result ?? json;
  const { data, error } = page.safeParse(Array.isArray(inner) ? { tools: inner } : inner);
  if (!data) {
    const [issue] = error.issues;
    throw fail(`${z.core.toDotPath(issue?.path ?? []) || 'top level'}: ${issue?.message}`);
  }
  const tools = toolsIn(data.tools, `${file}: tools`);
  if (tools.length === 0) throw fail('the list has no tools');
  if (tools.length > LIMITS.tools)
    throw fail(`has ${tools.length} tools, over the limit of ${LIMITS.tools}`);
  const leftOut = data.nextCursor
    ? ['The tool list had a nextCursor, so the server has more tools than are modelled here.']
    : [];
  return { tools, leftOut };
}
