import { lazy, Suspense } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import styles from './Editor.module.css';
import type { EditorProps } from './props.ts';

const MonacoEditor = lazy(() => import('./MonacoEditor.tsx'));

function PlainEditor({ code, label, onChange, onRun }: EditorProps) {
  return (
    <textarea
      aria-label={label}
      className={styles.plain}
      spellCheck={false}
      autoCapitalize="off"
      autoCorrect="off"
      value={code}
      onChange={(event) => onChange(event.target.value)}
      onKeyDown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && onRun?.()}
    />
  );
}

/** `plain` is a text box, which suits a touch keyboard. It also stands in if Monaco cannot load. */
export function CodeEditor({ plain, ...props }: EditorProps & { plain: boolean }) {
  const box = <PlainEditor {...props} />;
  return (
    <div className={styles.frame}>
      {plain ? (
        box
      ) : (
        <ErrorBoundary fallback={box}>
          <Suspense
            fallback={
              <pre className={styles.loading} aria-busy="true">
                {props.code}
              </pre>
            }
          >
            <MonacoEditor {...props} />
          </Suspense>
        </ErrorBoundary>
      )}
    </div>
  );
}
