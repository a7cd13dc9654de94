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

/** `idle` greys a button out but leaves it focusable, so the keyboard never loses its place. */
export function Button({
  look,
  large,
  idle,
  className,
  onClick,
  ...rest
}: Look & { idle?: boolean } & ComponentProps<'button'>) {
  return (
    <button
      type="button"
      className={classFor({ look, large }, className)}
      aria-disabled={idle || undefined}
      onClick={idle ? undefined : onClick}
      {...rest}
    />
  );
}

export function ButtonLink({ look, large, className, ...rest }: Look & ComponentProps<'a'>) {
  return <a className={classFor({ look, large }, className)} {...rest} />;
}
