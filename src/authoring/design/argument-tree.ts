import type { Argument, Tool } from '../../engine/schema/index.ts';

// The form asks about single values, each by its path. These go between that view and a tool's arguments.

type Args = Tool['args'];

/** The fields that an argument's values lie in, through any lists. An object with none counts as one value. */
function fieldsIn(argument: Argument): Args | undefined {
  if (argument.type === 'list') return fieldsIn(argument.of);
  return argument.type === 'object' && Object.keys(argument.fields).length > 0
    ? argument.fields
    : undefined;
}

export const itemOf = (argument: Argument): Argument =>
  argument.type === 'list' ? itemOf(argument.of) : argument;

/** Each value's path, and its argument. For a list of values, that is the list. */
export function valuesIn(args: Args): [path: string, argument: Argument][] {
  return Object.entries(args).flatMap(([name, argument]): [string, Argument][] => {
    const fields = fieldsIn(argument);
    return fields
      ? valuesIn(fields).map(([path, inner]) => [`${name}.${path}`, inner])
      : [[name, argument]];
  });
}

/** The same lists and objects, around whatever `change` gives for each path. With nothing, it goes. */
export function withValues(args: Args, change: (path: string) => Argument | undefined): Args {
  function around(argument: Argument, path: string): Argument | undefined {
    if (!fieldsIn(argument)) return change(path);
    const { tries: _, ...bare } = argument;
    if (bare.type === 'list') {
      const of = around(bare.of, path);
      return of && { ...bare, of };
    }
    const fields = withValues(fieldsIn(argument) ?? {}, (inner) => change(`${path}.${inner}`));
    return Object.keys(fields).length > 0 ? { ...bare, type: 'object', fields } : undefined;
  }
  const changed = Object.entries(args).map(([name, argument]) => [name, around(argument, name)]);
  return Object.fromEntries(changed.filter(([, argument]) => argument)) as Args;
}
