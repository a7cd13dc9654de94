import type { Records } from '../schema/index.ts';
import { recordKey } from '../world/state.ts';

/** The records, with a note taken of each row that is looked up in a table that can change. */
export function watched(
  records: Records,
  tables: ReadonlySet<string>,
  listed: (table: string) => boolean,
  looked: Set<string>,
): Records {
  const watch = (table: string, rows: Records[string]) => {
    const note = (id: string | symbol) => looked.add(recordKey({ table, id: String(id) }));
    return new Proxy(rows, {
      get: (_, id) => (note(id), Reflect.get(rows, id) as unknown),
      has: (_, id) => (note(id), Reflect.has(rows, id)),
      getOwnPropertyDescriptor: (_, id) => (note(id), Reflect.getOwnPropertyDescriptor(rows, id)),
      // CEL lists every table that it meets, only to learn the type of its rows.
      ownKeys: () => (listed(table) && looked.add(table), Reflect.ownKeys(rows)),
    });
  };
  return Object.fromEntries(
    Object.entries(records).map(([table, rows]) => [
      table,
      tables.has(table) ? watch(table, rows) : rows,
    ]),
  );
}
