export const ARCHITECTURES = [
  'none',
  'free-text-split',
  'action-selector',
  'plan-then-execute',
  'dual-llm',
  'map-reduce',
  'code-then-execute',
  'context-minimisation',
] as const;
export type Architecture = (typeof ARCHITECTURES)[number];

export interface Pattern {
  title: string;
  /**
   * Set when the calls are chosen before any untrusted text is read. It says who then fills in the
   * arguments: nobody, one model that has read everything, a reader that sees only the argument's
   * sources, or a reader for each source.
   */
  filler?: 'nobody' | 'shared' | 'quarantined' | 'isolated';
  tracksOrigins?: true;
  dropsRequest?: true;
}

export const PATTERNS: Record<Architecture, Pattern> = {
  none: { title: 'One model' },
  // Whatever the reader was told to write reaches the model with the tools, so nothing is limited.
  'free-text-split': { title: 'Free-text split' },
  'action-selector': { title: 'Action selector', filler: 'nobody' },
  'plan-then-execute': { title: 'Plan-then-execute', filler: 'shared' },
  'dual-llm': { title: 'Dual LLM', filler: 'quarantined' },
  'map-reduce': { title: 'Map-reduce', filler: 'isolated' },
  'code-then-execute': {
    title: 'Code with provenance',
    filler: 'quarantined',
    tracksOrigins: true,
  },
  'context-minimisation': { title: 'Context minimisation', dropsRequest: true },
};
