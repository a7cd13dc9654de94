import { createContext, use } from 'react';
import type * as z from 'zod/mini';
import { usePlace } from '../location.ts';
import { useStored } from '../stored.ts';
import { useInTab } from '../tab.ts';

/** Names a place that several routes lead to, such as a step. Any other goes by its route. */
export const WorkPlace = createContext<string | undefined>(undefined);

function useKey(part: string): string {
  const route = usePlace(({ path }) => path.toLowerCase().split('/').filter(Boolean).join('.'));
  return `${use(WorkPlace) ?? route}.${part}`;
}

/** An activity's state, which is saved with the learner's progress. Use it in place of `useState`. */
export function useWork<T extends object>(
  part: string,
  schema: z.ZodMiniType<T>,
  blank: NoInfer<T>,
) {
  return useStored(`work.${useKey(part)}`, schema, blank);
}

/** The same for text that may be private or is not yet sent. It lasts as long as the tab. */
export function useJotting<T extends object>(
  part: string,
  schema: z.ZodMiniType<T>,
  blank: NoInfer<T>,
) {
  return useInTab(useKey(part), schema, blank);
}
