import { useEffect } from 'react';
import { useTheme } from '../state/theme.ts';
import { useMedia } from '../ui/use-media.ts';
import { monaco } from './monaco.ts';

export function useMonacoTheme(): void {
  const { theme } = useTheme();
  const system = useMedia('(prefers-color-scheme: dark)') ? 'dark' : 'light';
  const shown = theme === 'system' ? system : theme;
  useEffect(() => monaco.editor.setTheme(shown), [shown]);
}
