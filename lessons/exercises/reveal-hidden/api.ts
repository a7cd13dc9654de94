/**
 * - `zero-width`: takes up no room, so it can split a word unseen.
 * - `bidi`: changes the order in which text is displayed.
 * - `tag`: an invisible copy of ASCII, which can spell whole sentences.
 * - `hidden-html`: markup that a browser does not show.
 */
export type Flag = 'zero-width' | 'bidi' | 'tag' | 'hidden-html';

export interface Revealed {
  text: string;
  /** Empty if nothing was found. Order and repeats do not matter. */
  flags: Flag[];
}

/** `text.slice(start, end)` is one whole emoji. */
export interface Span {
  start: number;
  end: number;
}

/**
 * Every standard emoji in some text, in order. Some are built from invisible characters:
 * a family is people joined by U+200D, and the flag of Wales is spelled in tag characters.
 */
export declare function findEmoji(text: string): Span[];
