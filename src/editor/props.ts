export interface EditorProps {
  code: string;
  /** The source of the `api.ts` that the code may import. */
  api: string;
  zod: boolean;
  /** What went wrong in the last run, and where. */
  fault?: { message: string; line?: number };
  onChange: (code: string) => void;
  onRun: () => void;
  /** Asked to take the focus, since Tab indents. */
  onLeave: () => void;
}
