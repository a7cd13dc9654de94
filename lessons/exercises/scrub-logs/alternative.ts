import type { LogLine } from './api.ts';

function maskCards(text: string): string {
  return text.replace(/\d+(?:[ -]\d+)*/g, (run) => {
    const digits = run.replace(/\D/g, '');
    return digits.length < 13 ? run : `**** ${digits.slice(-4)}`;
  });
}

export const scrub = (line: LogLine): string =>
  line
    .split(/[\w.%+-]+@(?:[A-Za-z0-9-]+\.)+[A-Za-z0-9-]+/)
    .map((outside) =>
      outside
        .split(/fakekey_[^\W_]{16,}/)
        .join('fakekey_***')
        .split(/(ORD-\d+)/)
        .map((piece, index) => (index % 2 === 1 ? piece : maskCards(piece)))
        .join(''),
    )
    .join('redacted@example.test');
