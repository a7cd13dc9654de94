import type { ReactNode } from 'react';
import styles from './FilePicker.module.css';

interface Props {
  accept: string;
  multiple?: boolean;
  roomy?: boolean;
  onFiles: (files: File[]) => void;
  children: ReactNode;
}

/** A file input that fills its box, so that it takes a click or a drop. */
export function FilePicker({ accept, multiple, roomy, onFiles, children }: Props) {
  return (
    <label
      className={styles.picker}
      data-roomy={roomy}
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        onFiles([...event.dataTransfer.files]);
      }}
    >
      {children}
      <input
        type="file"
        {...{ accept, multiple }}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          target.value = '';
        }}
      />
    </label>
  );
}
