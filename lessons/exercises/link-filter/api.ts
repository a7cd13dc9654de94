export interface Link {
  /** As the renderer would hand it to a browser. It may have no scheme, or no host. */
  address: string;
  /** `text.slice(start, end)` is where the address is written. */
  start: number;
  end: number;
}

/** Every link and image address in some Markdown or HTML, in order, with none overlapping. */
export declare function findLinks(text: string): Link[];
