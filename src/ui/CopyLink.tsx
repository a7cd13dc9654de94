import { useEffect, useState } from 'react';
import { Button } from './Button.tsx';
import { Icon } from './Icon.tsx';

const SHOWN_MS = 2000;

/** Copies the page's own address, unless given another. */
export function CopyLink({
  address,
  look = 'quiet',
}: {
  address?: string;
  look?: 'plain' | 'quiet';
}) {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(address ?? location.href);
      setCopied(true);
    } catch {
      // There is no clipboard over plain HTTP, or when the browser refuses it.
      prompt('Copy this link', address ?? location.href);
    }
  }

  return (
    <Button look={look} onClick={() => void copy()}>
      <Icon name={copied ? 'check' : 'link'} />
      <span aria-live="polite">{copied ? 'Copied' : 'Copy link'}</span>
    </Button>
  );
}
