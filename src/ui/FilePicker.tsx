import type { ReactNode, Ref } from 'react';
import styles from './FilePicker.module.css';

interface Props {
  ref?: Ref<HTMLInputElement>;
  accept: string;
  multiple?: boolean;
  roomy?: boolean;
  onFiles: (files: File[]) => void;
  children: ReactNode;
}

/** A file input that fills its box, so that it takes a click or a drop. */
export function FilePicker({ ref, accept, multiple, roomy, onFiles, children }: Props) {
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
        {...{ ref, accept, multiple }}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // Otherwise choosing the same file again would do nothing.
          target.value = '';
        }}
      />
    </label>
  );
}
