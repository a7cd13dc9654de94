/** Text from a file must not drive the terminal. */
export function printable(text: string): string {
  return text.replace(/(?!\n)\p{Cc}/gu, '\uFFFD');
}

export function print(...blocks: string[]): void {
  console.log(printable(blocks.join('\n\n')));
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2));
}

export function table(rows: readonly (readonly string[])[]): string {
  const width = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const widths = (rows[0] ?? []).map((_, column) => width(column));
  return rows
    .map((row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  '))
    .map((line) => line.trimEnd())
    .join('\n');
}

export function listed(ids: readonly string[]): string {
  return ids.join(', ') || '-';
}
