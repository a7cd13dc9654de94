// The first click of a double click often puts something new under the pointer: the next question,
// the next request, "I had it". The second would answer that unseen, so it is dropped.

const PRESSABLE = 'button, a[href], label, summary, [type=radio], [type=checkbox]';

/** Pressing one of these again is what a person means: a toggle, or a button marked `repeats`. */
const REPEATABLE = '[data-repeats], [role=switch], [aria-expanded], [type=checkbox], summary';

const pressableAt = ({ target }: Event) =>
  target instanceof Element ? target.closest(PRESSABLE) : null;

function drop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

export function guardRepeats(): void {
  let first: Element | null = null;
  addEventListener(
    'click',
    (event) => {
      const pressed = pressableAt(event);
      const control = pressed instanceof HTMLLabelElement ? pressed.control : pressed;
      if (event.detail < 2) first = control;
      // A click on the label of a text box or a list only moves the focus.
      else if (control?.matches(PRESSABLE) && !(control === first && control.matches(REPEATABLE)))
        drop(event);
    },
    { capture: true },
  );
  // A held Enter key is the keyboard's double click.
  addEventListener(
    'keydown',
    (event) => {
      const isHeld = event.repeat && event.key === 'Enter';
      if (isHeld && pressableAt(event)?.matches('[data-repeats]') === false) drop(event);
    },
    { capture: true },
  );
}
