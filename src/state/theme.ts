import { create } from 'zustand';
import { persist } from 'zustand/middleware';

type Theme = 'system' | 'light' | 'dark';

export const useTheme = create<{ theme: Theme }>()(
  persist((): { theme: Theme } => ({ theme: 'system' }), {
    name: 'injection-lab.theme',
    version: 1,
  }),
);

/** Flips what is on screen. Landing on the system's own theme goes back to following it. */
export function flipTheme(): void {
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const opposite = system === 'dark' ? 'light' : 'dark';
  useTheme.setState(({ theme }) => ({ theme: theme === opposite ? 'system' : opposite }));
}
