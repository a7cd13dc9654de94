import { Notice } from './Notice.tsx';

/** Stands in for the result of a job that is still running, or that failed. */
export function Awaiting({ error, children }: { error?: string; children: string }) {
  return error ? (
    <Notice>{error}</Notice>
  ) : (
    <p className="muted" aria-busy="true">
      {children}
    </p>
  );
}
