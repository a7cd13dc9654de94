import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import mdx from '@mdx-js/rollup';
import react from '@vitejs/plugin-react';
import remarkFrontmatter from 'remark-frontmatter';
import { defineConfig, type Plugin, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { POLICY } from './src/cli/policy.ts';
import { content } from './src/content/plugin.ts';

/** In the page itself, so that it holds on any static host. The dev server needs inline script. */
const policy: Plugin = {
  name: 'injection-lab-policy',
  apply: 'build',
  transformIndexHtml: () => [
    {
      tag: 'meta',
      attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY },
      injectTo: 'head-prepend',
    },
  ],
};

/** The best compression would take a minute over the editor, which no first scene waits for. */
const LARGE = 500_000;

const precompress: Plugin = {
  name: 'injection-lab-precompress',
  writeBundle({ dir = '' }, bundle) {
    for (const name of Object.keys(bundle).filter((each) => /\.(js|css)$/.test(each))) {
      const file = join(dir, name);
      const bytes = readFileSync(file);
      writeFileSync(`${file}.gz`, gzipSync(bytes, { level: 9 }));
      writeFileSync(
        `${file}.br`,
        brotliCompressSync(bytes, {
          params: { [constants.BROTLI_PARAM_QUALITY]: bytes.length > LARGE ? 5 : 11 },
        }),
      );
    }
  },
};

/** Writes `sw.js`, which keeps every file. The page registers it, and decides when an update takes over. */
const offline = VitePWA({
  injectRegister: false,
  manifest: false,
  registerType: 'prompt',
  workbox: {
    globPatterns: ['**/*.{html,js,css,svg,woff2,ttf}'],
    maximumFileSizeToCacheInBytes: 10_000_000,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    navigateFallback: null,
  },
});

const resolve = {
  alias: {
    'decode-named-character-reference': fileURLToPath(
      new URL('src/engine/links/named-reference.ts', import.meta.url),
    ),
  },
};

const site: UserConfig = {
  base: './',
  plugins: [
    content(),
    mdx({ remarkPlugins: [remarkFrontmatter] }),
    react(),
    policy,
    precompress,
    offline,
  ],
  resolve,
  worker: { format: 'es' },
  build: {
    outDir: 'dist/site',
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 8_000,
    license: { fileName: 'licences.md' },
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
};

/** The command is bundled whole, so the package has no dependencies to install. */
const command: UserConfig = {
  resolve,
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    outDir: 'dist/cli',
    license: { fileName: 'licences.md' },
    rolldownOptions: {
      checks: { moduleLevelDirective: false },
      // Every chunk sits beside main.js, since any of them may work out the package's root.
      output: { banner: '#!/usr/bin/env node', chunkFileNames: '[name]-[hash].js' },
    },
  },
};

/** Zod as one script, for the interpreter that runs learner code. */
const guest: UserConfig = {
  publicDir: false,
  build: {
    outDir: 'dist/guest',
    target: 'es2022',
    lib: {
      entry: 'src/sandbox/guest/zod.ts',
      name: 'Zod',
      formats: ['iife'],
      fileName: () => 'zod.js',
    },
  },
};

export default defineConfig(({ isSsrBuild, mode }) =>
  mode === 'guest' ? guest : isSsrBuild ? command : site,
);
