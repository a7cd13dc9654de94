import { isPair, isSeq, parseDocument, visit } from 'yaml';
import { own } from '../base/own.ts';

interface Schema {
  $ref?: string;
  definitions?: Record<string, Schema>;
  allOf?: Schema[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  items?: Schema;
  anyOf?: Schema[];
  oneOf?: Schema[];
  enum?: unknown[];
  const?: unknown;
  type?: string;
  description?: string;
}

export interface Suggestion {
  text: string;
  isField: boolean;
  description?: string;
}

const HERE = '__here__';

function formsIn(root: Schema, schema?: Schema | boolean): Schema[] {
  if (typeof schema !== 'object') return [];
  const { $ref = '', anyOf = [], oneOf = [], allOf = [] } = schema;
  const referred = own(root.definitions, $ref.replace('#/definitions/', ''));
  return [
    schema,
    ...[referred, ...anyOf, ...oneOf, ...allOf].flatMap((each) => formsIn(root, each)),
  ];
}

/** The schemas that apply where `HERE` stands, as a field's name or as a value. */
function schemasAt(root: Schema, text: string): Schema[] {
  const formsOf = (schema?: Schema | boolean) => formsIn(root, schema);
  let found: Schema[] = [];
  visit(parseDocument(text), {
    Scalar(place, { value }, parents) {
      if (value !== HERE) return undefined;
      found = parents.slice(0, place === 'key' ? -1 : undefined).reduce((schemas, parent) => {
        if (isSeq(parent)) return schemas.flatMap(({ items }) => formsOf(items));
        if (!isPair(parent)) return schemas;
        return schemas.flatMap(({ properties, additionalProperties }) =>
          formsOf(own(properties, String(parent.key)) ?? additionalProperties),
        );
      }, formsOf(root));
      return visit.BREAK;
    },
  });
  return found;
}

/** What the schema allows between two halves of a file. */
export function suggestions(schema: object, before: string, after: string): Suggestion[] {
  const isValue = /(:\s+|\[\s*|\[[^\]{\n]*,\s*)$/.test(before.slice(before.lastIndexOf('\n') + 1));
  const stub = isValue || after.startsWith(':') ? HERE : `${HERE}: x`;
  const all = schemasAt(schema, before + stub + after).flatMap((each): Suggestion[] => {
    if (!isValue)
      return Object.entries(each.properties ?? {}).map(([text, { description }]) => ({
        text,
        description,
        isField: true,
      }));
    const values =
      each.type === 'boolean' ? [true, false] : (each.enum ?? [each.const ?? []].flat());
    return values.map((value) => ({ text: String(value), isField: false }));
  });
  return [...new Map(all.map((each) => [each.text, each])).values()];
}
