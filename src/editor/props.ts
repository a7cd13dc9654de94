import type { FileFault } from '../base/input-error.ts';

export interface EditorProps {
  code: string;
  label: string;
  /** For TypeScript: the source of the `api.ts` that the code may import, and whether it has zod. */
  api?: string;
  zod?: boolean;
  /** Makes it a YAML editor, which completes from this JSON Schema. */
  schema?: object;
  faults: readonly FileFault[];
  onChange: (code: string) => void;
  onRun?: () => void;
  /** Asked to take the focus, since Tab indents. */
  onLeave: () => void;
}
