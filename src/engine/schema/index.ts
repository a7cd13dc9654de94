// Types only, so that a page can use them without loading zod.
export type * from '../../policy/schema/basics.ts';
export type * from '../../policy/schema/controls.ts';
export type * from '../../policy/schema/arguments.ts';
export type * from './layers.ts';
export type * from './scenario.ts';
export type * from './story.ts';
export type * from './tools.ts';
export type * from './teaching.ts';
