import { use, type ReactNode } from 'react';
import { StageContext, TrailingContext } from './context.ts';

/** The switches and the score answer a press at once. What is in here follows a frame later. */
export function Trailing({ children }: { children: ReactNode }) {
  return <StageContext value={use(TrailingContext)}>{children}</StageContext>;
}
