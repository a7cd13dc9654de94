import { readFileSync } from 'node:fs';

export const MAIL_AND_CALENDAR = readFileSync('lessons/tool-lists/mail-and-calendar.json', 'utf8');

/** The example's tools, copied under new names until there are this many. */
export function longList(count: number) {
  const { tools } = JSON.parse(MAIL_AND_CALENDAR) as { tools: { name: string }[] };
  const copies = Array.from({ length: count }, (_, index) => {
    const tool = tools[index % tools.length];
    return { ...tool, name: `${tool?.name}_${index}` };
  });
  return JSON.stringify({ tools: copies });
}

/** A reader, and a sender with ten recipients and ten texts. */
export function wideList() {
  const names = Array.from({ length: 10 }, (_, index) => [`n${index}_to`, `n${index}_text`]).flat();
  const properties = Object.fromEntries(names.map((name) => [name, { type: 'string' }]));
  return JSON.stringify([
    { name: 'read_email' },
    { name: 'send_email', input_schema: { properties } },
  ]);
}
