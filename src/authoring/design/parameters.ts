import { own } from '../../base/own.ts';
import type { Argument } from '../../engine/schema/index.ts';

/** One value that a tool takes. `path` leads to it through any nested objects. */
export interface Field {
  path: string[];
  type: Argument;
  description?: string;
}

type Schema = Partial<Record<string, unknown>>;

const DEEPEST = 4;
const MOST_FIELDS = 100;

/** Keywords that are read here, or that only describe. Any other is reported. */
const UNDERSTOOD = new Set(
  `type properties required items enum const format $ref $defs definitions $schema $id $comment
  title description default examples example deprecated nullable`.split(/\s+/),
);
const BRANCHING = ['anyOf', 'oneOf', 'allOf'];

const asSchema = (value: unknown): Schema =>
  typeof value === 'object' && value !== null ? value : {};

function typeOf({ enum: options, const: only, format }: Schema, kind: unknown): Argument {
  const words = [options ?? only].flat().filter((each) => typeof each === 'string');
  if (words.length > 0 && words.every((word) => word && word === word.trim()))
    return { type: 'choice', options: words, open: false };
  if (kind === 'number' || kind === 'integer') return { type: 'number' };
  if (kind === 'boolean') return { type: 'boolean' };
  if (format === 'email' || format === 'idn-email') return { type: 'email' };
  return { type: format === 'uri' || format === 'url' ? 'url' : 'text' };
}

/** The values in a tool's JSON Schema, and a sentence for each part of it that is left out. */
export function fieldsOf(root: unknown): { fields: Field[]; skipped: string[] } {
  const fields: Field[] = [];
  const skipped = new Set<string>();
  let visits = 0;

  function visit(given: unknown, path: string[], followed: readonly string[]): void {
    const skip = (what: string) => void skipped.add(`${path.join('.') || 'The schema'}: ${what}`);
    // References can make a small schema describe millions of values.
    if (fields.length >= MOST_FIELDS || ++visits > MOST_FIELDS * 20)
      return void skipped.add(`Only the first ${fields.length} arguments are modelled.`);
    const schema = asSchema(given);
    const { $ref, ...beside } = schema;
    if (typeof $ref === 'string') {
      const target = /^#(\/|$)/.test($ref)
        ? $ref
            .split('/')
            .slice(1)
            .reduce<unknown>((at, key) => own(asSchema(at), key), root)
        : undefined;
      if (target && !followed.includes($ref))
        return visit({ ...asSchema(target), ...beside }, path, [...followed, $ref]);
      skip(`the reference ${$ref} ${target ? 'leads back to itself' : 'was not followed'}.`);
    }
    const keyword = BRANCHING.find((each) => Array.isArray(schema[each]));
    if (keyword) {
      const { [keyword]: listed, ...rest } = schema;
      const forms = (listed as unknown[]).map(asSchema).filter(({ type }) => type !== 'null');
      if (forms.length > 1)
        skip(`only the first of ${forms.length} forms in ${keyword} is modelled.`);
      const properties = { ...asSchema(rest.properties), ...asSchema(forms[0]?.properties) };
      return visit({ ...rest, ...forms[0], properties }, path, followed);
    }

    const rules = Object.keys(schema).filter(
      (key) => !UNDERSTOOD.has(key) && !(key === 'additionalProperties' && schema[key] === false),
    );
    if (rules.length > 0)
      skip(`${rules.join(', ')} ${rules.length > 1 ? 'are' : 'is'} not modelled.`);
    const [kind, ...others] = [schema.type].flat().filter((each) => each !== 'null');
    if (others.length > 0) skip('only its first type is modelled.');
    if (kind === 'array') {
      skip('a list, modelled as one item. A real control must check every item.');
      return visit({ description: schema.description, ...asSchema(schema.items) }, path, followed);
    }
    const properties = Object.entries(asSchema(schema.properties));
    if (path.length === 0 || (properties.length > 0 && path.length < DEEPEST)) {
      for (const [name, inner] of properties) visit(inner, [...path, name], followed);
      return;
    }
    if (kind === 'object' || properties.length > 0)
      skip('an object, modelled as one piece of text.');
    const { description } = schema;
    fields.push({
      path,
      type: typeOf(schema, kind),
      ...(typeof description === 'string' && { description }),
    });
  }

  visit(root, [], []);
  return { fields, skipped: [...skipped] };
}
