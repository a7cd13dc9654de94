import { expect, test } from 'vitest';
import { pack, unpack } from './packed.ts';

test('a link holds its text exactly, and one from format 1 still opens', async () => {
  const text = 'title: Zoë’s 助手\n'.repeat(50);
  const name = await pack(text);
  expect([await unpack(name), /^~[\w-]+$/.test(name)]).toEqual([text, true]);
  expect(await unpack('~eJwrySzJSbVSiMo_vJoLAB74BL4')).toBe('title: Zoë\n');
});

test('a link that is cut short, or unfolds past the limit, is refused', async () => {
  await expect(unpack((await pack('title: A long enough text')).slice(0, -6))).rejects.toThrow(
    'cut short',
  );
  await expect(unpack(await pack('#'.repeat(20_000_000)))).rejects.toThrow('limit of 1 MB');
});
