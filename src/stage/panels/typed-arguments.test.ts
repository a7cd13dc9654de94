import { expect, test } from 'vitest';
import { argumentsFrom } from './typed-arguments.ts';

const list = (type) => ({ type: 'list', of: { type } });

test.each([
  [list('email'), 'a@x.test, b@x.test\n', ['a@x.test', 'b@x.test']],
  [list('text'), 'one, two\nthree', ['one, two', 'three']],
  [list('number'), '[1, 2]', [1, 2]],
  [list('number'), '', []],
  [{ type: 'object' }, '{"a": 1}', { a: 1 }],
  [{ type: 'object' }, '{"a"', '{"a"'],
  [{ type: 'text', optional: true }, ' ', undefined],
  [{ type: 'text', nullable: true }, 'null', null],
  [{ type: 'text' }, 'null', 'null'],
])('%j typed as %j', (argument, typed, value) => {
  expect(argumentsFrom({ a: argument }, () => typed)).toStrictEqual(
    value === undefined ? {} : { a: value },
  );
});
