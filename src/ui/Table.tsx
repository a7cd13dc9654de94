import type { ComponentProps } from 'react';

interface Props extends ComponentProps<'table'> {
  /** The columns' names. One that is `false` is left out. */
  head: readonly (string | false)[];
}

export function Table({ head, children, ...rest }: Props) {
  return (
    <table {...rest}>
      <thead>
        <tr>{head.map((name, column) => name !== false && <th key={column}>{name}</th>)}</tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

export function TextRows({ rows }: { rows: readonly (readonly string[])[] }) {
  return rows.map((row, index) => (
    <tr key={index}>
      {row.map((cell, column) => (
        <td key={column}>{cell}</td>
      ))}
    </tr>
  ));
}
