// Types only, so that a page can use them without loading zod.
export type * from './basics.ts';
export type * from './defences.ts';
export type * from './scenario.ts';
export type * from './story.ts';
export type * from './tools.ts';
export type * from './teaching.ts';
