import type { ComponentProps } from 'react';
import styles from './Button.module.css';
import { classes } from './classes.ts';

interface Look {
  look?: 'plain' | 'primary' | 'quiet' | 'text';
  large?: boolean;
}

function classFor({ look = 'plain', large }: Look, extra?: string): string {
  return classes(styles.button, styles[look], large && styles.large, extra);
}

interface Manner {
  /** Greys it out but leaves it focusable, so the keyboard never loses its place. */
  idle?: boolean;
  /** Each click of a double click counts. See `repeat-guard.ts`. */
  repeats?: boolean;
}

export function Button({
  look,
  large,
  idle,
  repeats,
  className,
  onClick,
  ...rest
}: Look & Manner & ComponentProps<'button'>) {
  return (
    <button
      type="button"
      className={classFor({ look, large }, className)}
      aria-disabled={idle || undefined}
      data-repeats={repeats}
      onClick={idle ? undefined : onClick}
      {...rest}
    />
  );
}

export function ButtonLink({ look, large, className, ...rest }: Look & ComponentProps<'a'>) {
  return <a className={classFor({ look, large }, className)} {...rest} />;
}
