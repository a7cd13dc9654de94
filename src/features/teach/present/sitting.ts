import { useEffect } from 'react';
import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { randomId } from '../../../state/random-id.ts';

interface Sitting {
  id: string;
  deck?: string;
  startedAt: number;
  hands: Partial<Record<string, number[]>>;
}

/** One showing of one deck. It lasts as long as its tab, so a reload keeps the clock, the hands and the notes. */
const useStore = create<Sitting>()(
  persist((): Sitting => ({ id: randomId(), startedAt: Date.now(), hands: {} }), {
    name: 'injection-lab.sitting',
    storage: createJSONStorage(() => sessionStorage),
  }),
);

export const endSitting = () => useStore.setState({ deck: undefined });

export function useSitting(deck: string) {
  const sitting = useStore();
  useEffect(() => {
    if (useStore.getState().deck !== deck)
      useStore.setState({ deck, startedAt: Date.now(), hands: {} });
  }, [deck]);
  const setHands = (poll: string, counts: number[]) =>
    useStore.setState(({ hands }) => ({ hands: { ...hands, [poll]: counts } }));
  return { ...sitting, setHands };
}
