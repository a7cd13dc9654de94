import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import open from 'open';
import { unknown } from '../authoring/validate/problem.ts';
import { InputError } from '../base/input-error.ts';
import { PACKAGE_ROOT } from '../content/build/disk.ts';

const SITE = join(PACKAGE_ROOT, 'dist', 'site');

interface Options {
  port: number;
  host: string;
  open?: boolean;
}

function portNumber(given: string): number {
  if (/^\d+$/.test(given) && Number(given) <= 65535) return Number(given);
  throw new InvalidArgumentError('Expected a number from 0 to 65535.');
}

async function serve({ port, host, open: shouldOpen }: Options): Promise<void> {
  if (!existsSync(join(SITE, 'index.html'))) {
    throw new InputError('The lab is not built yet. Run: npm run build');
  }
  // Loaded here, so that the other commands start without it.
  const { siteIn } = await import('./site.ts');
  const server = createServer(siteIn(SITE)).listen(port, host);
  try {
    await once(server, 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new InputError(
      code === 'EADDRINUSE'
        ? `Port ${port} is in use. Choose another with --port.`
        : `Cannot serve on ${host}, port ${port}: ${message}`,
    );
  }
  const taken = (server.address() as AddressInfo).port;
  const name = host === '0.0.0.0' ? 'localhost' : host.includes(':') ? `[${host}]` : host;
  const address = `http://${name}:${taken}/`;
  console.log(`Injection Lab is at ${address} (Ctrl+C stops it)`);
  if (host === '0.0.0.0' || host === '::') {
    const others = Object.values(networkInterfaces()).flatMap((each) => each ?? []);
    for (const each of others.filter(({ internal, family }) => !internal && family === 'IPv4'))
      console.log(`For the room: http://${each.address}:${taken}/`);
  }
  if (shouldOpen) await open(address).catch(() => console.log('Open that address in a browser.'));
}

export function addServe(program: Command): void {
  const withOptions = (command: Command) =>
    command
      .option('--port <number>', 'port to serve on; 0 picks a free one', portNumber, 4173)
      .option('--host <host>', 'address to serve on; 0.0.0.0 serves a room', '127.0.0.1')
      .option('--open', 'open the lab in your browser');

  withOptions(program.command('serve'))
    .description('serve the lab (the default)')
    .action((options: Options) => serve(options));
  withOptions(program)
    .argument('[command]')
    .usage('[command] [options]')
    .action((given: string | undefined, options: Options) => {
      if (given === undefined) return serve(options);
      const names = program.commands.map((command) => command.name());
      throw new InputError(unknown('command', given, names));
    });
}
