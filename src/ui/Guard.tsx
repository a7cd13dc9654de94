import { Suspense, type ReactNode } from 'react';
import { ErrorBoundary, type FallbackProps } from 'react-error-boundary';
import { InputError } from '../base/input-error.ts';
import { Button } from './Button.tsx';
import { Notice } from './Notice.tsx';

interface Props {
  /** The subject of "… could not be shown". */
  name: string;
  /** A change in any of these tries again. */
  retryOn?: unknown[];
  children: ReactNode;
}

/** Keeps one panel's failure, or its wait for code, from blanking the page. */
export function Guard({ name, retryOn, children }: Props) {
  const fallback = ({ error }: FallbackProps) =>
    error instanceof InputError ? (
      <Notice>{error.message}</Notice>
    ) : (
      <Notice action={<Button onClick={() => location.reload()}>Reload</Button>}>
        {name} could not be shown. Reloading keeps your setup.
      </Notice>
    );
  return (
    <ErrorBoundary fallbackRender={fallback} resetKeys={retryOn}>
      <Suspense fallback={<span hidden aria-busy="true" />}>{children}</Suspense>
    </ErrorBoundary>
  );
}
