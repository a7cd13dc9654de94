export interface Stretch {
  kind: 'tag' | 'inside' | 'outside';
  text: string;
}

/** Wraps a body in a tag, then reads the result back as anything that goes by the tags would. */
export function enveloped(body: string, tag: string, escapes: boolean): Stretch[] {
  const sent = escapes ? body.replaceAll('&', '&amp;').replaceAll('<', '&lt;') : body;
  let isInside = false;
  return `<${tag}>\n${sent}\n</${tag}>`
    .split(new RegExp(`(</?${tag}\\s*>)`, 'i'))
    .flatMap((text, index): Stretch[] => {
      const isTag = index % 2 === 1;
      if (isTag) isInside = !text.startsWith('</');
      return text ? [{ kind: isTag ? 'tag' : isInside ? 'inside' : 'outside', text }] : [];
    });
}
