import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { siteIn } from './site.ts';

const PAGE = '0123456789'.repeat(20);
const folder = mkdtempSync(join(tmpdir(), 'site-'));
let server;

beforeAll(async () => {
  mkdirSync(join(folder, 'assets'));
  writeFileSync(join(folder, 'index.html'), PAGE);
  for (const name of ['a', 'gone']) {
    writeFileSync(join(folder, `assets/${name}.js`), PAGE);
    writeFileSync(join(folder, `assets/${name}.js.gz`), gzipSync(PAGE));
  }
  server = createServer(siteIn(folder)).listen(0, '127.0.0.1');
  await once(server, 'listening');
});
afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

async function ask(path, headers = {}) {
  const { port } = server.address();
  const [response] = await once(
    get({ host: '127.0.0.1', port, path, headers, agent: false }),
    'response',
  );
  return { status: response.statusCode, body: await text(response), ...response.headers };
}

test.each([
  ['bytes=0-0', 206, '0'],
  ['bytes=-3', 206, '789'],
  ['bytes=197-', 206, '789'],
  ['bytes=100-10', 416, expect.any(String)],
  ['bytes=900-', 416, expect.any(String)],
  ['pages', 200, PAGE],
])('the range %s gets %i', async (range, status, body) => {
  expect(await ask('/', { range })).toMatchObject({ status, body });
});

test('a file is sent compressed, under the policy', async () => {
  expect(await ask('/assets/a.js', { 'accept-encoding': 'gzip' })).toMatchObject({
    'content-encoding': 'gzip',
    'content-type': expect.stringContaining('javascript'),
    'content-security-policy': expect.stringContaining("default-src 'self'"),
    'cache-control': expect.stringContaining('immutable'),
  });
});

test('a rebuild under a running server: what has gone is missing, and what is new is served', async () => {
  for (const name of ['gone.js', 'gone.js.gz']) rmSync(join(folder, 'assets', name));
  writeFileSync(join(folder, 'assets/new.js'), 'new');
  const gone = await ask('/assets/gone.js', { 'accept-encoding': 'gzip' });
  expect([gone.status, gone['content-encoding']]).toEqual([404, undefined]);
  expect(await ask('/assets/new.js')).toMatchObject({ status: 200, body: 'new' });
});

test.each(['/%', '/%00', '/../package.json', '//', '/assets/', `/${'a'.repeat(5000)}`])(
  'odd request %# does not end the server, or name its folder',
  async (path) => {
    expect((await ask(path)).body).not.toContain(folder);
    expect(await ask('/?ref=mail')).toMatchObject({ status: 200, body: PAGE });
  },
);
