export const TONES = {
  ink: 'var(--ink)',
  muted: 'var(--muted)',
  harm: 'var(--harm)',
  done: 'var(--done)',
  person: 'var(--person)',
  untrusted: 'var(--untrusted)',
  trusted: 'var(--trusted)',
} as const;

export type Tone = keyof typeof TONES;
