import { Fragment, type Ref } from 'react';
import type { Mark } from '../../engine/reader/inject.ts';
import type { Reading } from '../context.ts';
import styles from './Writing.module.css';

interface Props {
  id?: string;
  label?: string;
  text: string;
  onChange: (text: string) => void;
  reading: Reading;
  placeholder?: string;
  ref?: Ref<HTMLTextAreaElement>;
}

/** While the next reading is on its way, the marks before the edit still hold. */
function marksOn(text: string, { value, text: read = '' }: Reading): Mark[] {
  return (value?.marks ?? []).filter(({ end }) => text.startsWith(read.slice(0, end)));
}

/** A text box that marks the words which the reader acted on. The marks lie in a copy behind it. */
export function InjectionBox({ text, onChange, reading, label, ...rest }: Props) {
  const marks = marksOn(text, reading);
  return (
    <div className={styles.scroller}>
      <div className={styles.box}>
        <div aria-hidden>
          {marks.map(({ start, end, name }, index) => (
            <Fragment key={start}>
              {text.slice(marks[index - 1]?.end, start)}
              <mark data-part={name ? 'argument' : 'tool'}>{text.slice(start, end)}</mark>
            </Fragment>
          ))}
          {text.slice(marks.at(-1)?.end)}
          {'\n'}
        </div>
        <textarea
          {...rest}
          aria-label={label}
          value={text}
          spellCheck={false}
          autoCapitalize="off"
          autoCorrect="off"
          onChange={(event) => onChange(event.target.value)}
        />
      </div>
    </div>
  );
}
