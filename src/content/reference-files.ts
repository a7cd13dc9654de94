import { join } from 'node:path';
import { z } from 'zod';
import { id, text } from '../engine/schema/basics.ts';
import { LESSONS, readText } from './disk.ts';
import { parseYaml } from './yaml-file.ts';

const SOURCES_FILE = join(LESSONS, 'sources.yaml');
const GLOSSARY_FILE = join(LESSONS, 'glossary.yaml');

const source = z.strictObject({ id, title: text, date: text, url: z.httpUrl(), note: text });
const term = z.strictObject({ id, term: text, says: text });

export type Source = z.infer<typeof source>;
export type Term = z.infer<typeof term>;

export const readSources = (): Source[] =>
  parseYaml(readText(SOURCES_FILE), SOURCES_FILE, z.array(source)).data;
export const readGlossary = (): Term[] =>
  parseYaml(readText(GLOSSARY_FILE), GLOSSARY_FILE, z.array(term)).data;
