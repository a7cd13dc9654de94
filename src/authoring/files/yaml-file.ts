import {
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
  type Document,
} from 'yaml';
import type { z } from 'zod';
import { InputError } from '../../base/input-error.ts';
import { LIMITS } from '../../base/limits.ts';
import { expectedOneOf, type FieldPath, type Problem } from '../validate/problem.ts';

export interface YamlFile<T> {
  data: T;
  /** Throws, naming the file, line and field of each problem, unless there are none. */
  reject: (problems: readonly Problem[]) => void;
}

const MOST_REPORTED = 20;

function fieldName(path: FieldPath): string {
  const parts = path.map((part) => (typeof part === 'number' ? `[${part}]` : `.${part}`));
  return parts.join('').replace(/^\./, '') || 'top level';
}

/** Where the field starts or, if it is missing, where its nearest parent does. */
function offsetOf(document: Document, path: FieldPath): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const part of path) {
    const pair = isMap(node)
      ? node.items.find(({ key }) => isScalar(key) && String(key.value) === String(part))
      : undefined;
    node = isSeq(node) ? node.items[Number(part)] : pair?.value;
    const mark = pair?.key ?? node;
    if (!isNode(mark) || !mark.range) break;
    offset = mark.range[0];
  }
  return offset;
}

function tooDeepAt(document: Document): number | undefined {
  let offset: number | undefined;
  visit(document, {
    Collection(_, node, parents) {
      if (parents.filter((parent) => isMap(parent) || isSeq(parent)).length < LIMITS.nesting)
        return;
      offset = node.range?.[0] ?? 0;
      return visit.BREAK;
    },
  });
  return offset;
}

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a set of fields',
  record: 'a set of fields',
};

const plainWords: z.core.$ZodErrorMap = (issue) => {
  if (issue.code === 'invalid_type') {
    const expected = `expected ${KINDS[issue.expected] ?? issue.expected}`;
    return issue.input === undefined ? `missing; ${expected}` : expected;
  }
  if (issue.code === 'invalid_value') return expectedOneOf(issue.values.map(String));
  if (issue.code === 'invalid_key') return issue.issues[0]?.message;
  if (issue.code === 'unrecognized_keys' && issue.inst && 'shape' in issue.inst) {
    return `unknown field; ${expectedOneOf(Object.keys(issue.inst.shape as object))}`;
  }
  return undefined;
};

function problemsOf(issue: z.core.$ZodIssue): Problem[] {
  const path = issue.path.filter((part) => typeof part !== 'symbol');
  const fields = issue.code === 'unrecognized_keys' ? issue.keys.map((key) => [key]) : [[]];
  return fields.map((field) => ({ path: [...path, ...field], message: issue.message }));
}

/** The line at an offset, with anything invisible in it spelled out. */
function lineAt(text: string, offset: number): string {
  const start = offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
  const [line = ''] = text.slice(start, start + 60).split(/\r?\n/);
  return line.replace(
    /(?! )[\p{Z}\p{C}]/gu,
    (unseen) => `<U+${unseen.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}>`,
  );
}

export function parseYaml<T>(text: string, file: string, schema: z.ZodType<T>): YamlFile<T> {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, logLevel: 'error' });
  const at = (offset: number, message: string) => ({
    line: lineCounter.linePos(offset).line,
    message,
  });

  const tooDeep = `nested deeper than the limit of ${LIMITS.nesting} levels`;
  const [fault] = document.errors;
  if (fault) {
    const cause =
      fault.code === 'RESOURCE_EXHAUSTION'
        ? tooDeep
        : `not valid YAML: ${fault.message}, at: ${lineAt(text, fault.pos[0]) || 'the end of the file'}`;
    throw InputError.inFile(file, [at(fault.pos[0], cause)]);
  }
  const deep = tooDeepAt(document);
  if (deep !== undefined) throw InputError.inFile(file, [at(deep, tooDeep)]);

  function failure(problems: readonly Problem[]): InputError {
    const faults = problems
      .slice(0, MOST_REPORTED)
      .map(({ path, message }) => at(offsetOf(document, path), `${fieldName(path)}: ${message}`));
    const more = problems.length - faults.length;
    return InputError.inFile(
      file,
      more > 0 ? [...faults, { message: `and ${more} more` }] : faults,
    );
  }

  let plain: unknown;
  try {
    plain = document.toJS();
  } catch (error) {
    throw InputError.inFile(file, [{ message: `not valid YAML: ${(error as Error).message}` }]);
  }
  const parsed = schema.safeParse(plain, { error: plainWords });
  if (!parsed.success) throw failure(parsed.error.issues.flatMap(problemsOf));
  return {
    data: parsed.data,
    reject(problems) {
      if (problems.length > 0) throw failure(problems);
    },
  };
}
