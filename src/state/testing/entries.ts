import fc from 'fast-check';
import { KINDS } from '../progress/kinds.ts';

const word = fc.constantFrom('a', 'b', 'c');
const extra = fc.oneof(word, fc.dictionary(word, word), fc.array(word, { maxLength: 2 }));

/** Values for any schema in `KINDS`, so that a new kind or field is tested with no more code. */
function valuesOf({ _zod: { def } }) {
  switch (def.type) {
    case 'object': {
      const shape = Object.entries(def.shape);
      const all = Object.fromEntries(shape.map(([name, each]) => [name, valuesOf(each)]));
      const required = shape.filter(([, each]) => each._zod.def.type !== 'optional');
      const requiredKeys = required.map(([name]) => name);
      return fc.record(def.catchall ? all : { ...all, fromLaterRelease: extra }, { requiredKeys });
    }
    case 'optional':
    case 'default':
      return valuesOf(def.innerType);
    case 'array':
      return fc.array(valuesOf(def.element), { maxLength: 2 });
    case 'record':
      return fc.dictionary(word, valuesOf(def.valueType), { maxKeys: 2 });
    case 'string':
      return def.checks?.length ? fc.constantFrom('2027-01-01', '2027-01-02') : word;
    case 'number':
      return fc.integer({ min: 1, max: 3 });
    case 'boolean':
      return fc.boolean();
    case 'custom':
      return fc.dictionary(word, word);
    default:
      throw new Error(`No values for a ${def.type}`);
  }
}

/** Values come from small pools, so that two sides often agree in part. */
export const ENTRIES = Object.entries({ ...KINDS, later: KINDS.work }).map(([kind, schema]) => [
  kind,
  valuesOf(schema).map((value) => JSON.parse(JSON.stringify(value))),
]);
