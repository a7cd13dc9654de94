import Papa from 'papaparse';
import type { Marks } from './marks.ts';

/** What a spreadsheet takes for the start of a formula, in the wide forms that some also accept. */
const FORMULA = /^[\s\p{Cc}]*[=+\-@＝＋－＠]|^[\t\r]/u;

export function csvOf({ learners, predictions }: Marks): string {
  const fields = [
    ...[
      'Name',
      'Saved',
      'Steps done',
      'Steps set',
      'Predictions right',
      'Predictions made',
      'Labels right',
      'Labels given',
    ],
    ...predictions.map(({ id }) => id),
  ];
  const data = learners.map(({ name, saved, index, done, set, predictions: guessed, labels }) => [
    ...[name, saved, done, set, guessed.right, guessed.total, labels.right, labels.total],
    ...predictions.map(({ given }) => given[index] && Number(given[index].right)),
  ]);
  // Without a byte-order mark, Excel reads UTF-8 as its local code page.
  return `\ufeff${Papa.unparse({ fields, data }, { escapeFormulae: FORMULA, quotes: (value) => typeof value === 'string' })}\r\n`;
}
