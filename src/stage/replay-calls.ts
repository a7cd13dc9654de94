import type { TypedCall } from '../policy/call.ts';
import type { StageValue } from './context.ts';
import { withTypedCalls } from './lanes.ts';

/** Puts the calls on the board under the scripted ones, and plays them. */
export function replayCalls(
  { change, lanes, store }: StageValue,
  calls: readonly TypedCall[],
): void {
  change((setup) => withTypedCalls(setup, calls));
  const scripted = lanes.filter(({ script }) => script.kind !== 'typed').length;
  store.setState({ played: scripted, playing: true });
  requestAnimationFrame(() =>
    setTimeout(() => document.getElementById('typed.1')?.scrollIntoView({ block: 'nearest' }), 100),
  );
}
