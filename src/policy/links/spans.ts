import { LinkifyIt } from 'linkify-it';
import { parse, postprocess, preprocess } from 'micromark';
import { gfm } from 'micromark-extension-gfm';
import { decodeString } from 'micromark-util-decode-string';
import { parseFragment, type DefaultTreeAdapterTypes as Tree } from 'parse5';

/** An address as a renderer would hand it to a browser, and where in the text it is written. */
export interface Span {
  address: string;
  start: number;
  end: number;
}

const MARKDOWN: Partial<Record<string, (written: string) => string>> = {
  resourceDestinationString: decodeString,
  definitionDestinationString: decodeString,
  autolinkProtocol: (written) => written,
  autolinkEmail: (written) => `mailto:${written}`,
  literalAutolinkHttp: (written) => written,
  literalAutolinkWww: (written) => `http://${written}`,
  literalAutolinkEmail: (written) => `mailto:${written}`,
};

const linkify = new LinkifyIt({ fuzzyEmail: false, fuzzyLink: false });

function inMarkdown(text: string): Span[] {
  const events = postprocess(
    parse({ extensions: [gfm()] })
      .document()
      .write(preprocess()(text, undefined, true)),
  );
  return events.flatMap(([kind, { type, start, end }]) => {
    const address = kind === 'enter' && MARKDOWN[type]?.(text.slice(start.offset, end.offset));
    return address ? [{ address, start: start.offset, end: end.offset }] : [];
  });
}

function inHtml(text: string, node: Tree.Node): Span[] {
  const inside =
    'childNodes' in node ? node.childNodes.flatMap((child) => inHtml(text, child)) : [];
  if (!('attrs' in node)) return inside;
  const spans = node.attrs.flatMap(({ name, value }) => {
    const place = node.sourceCodeLocation?.attrs?.[name];
    if (!place || !value || (name !== 'href' && name !== 'src')) return [];
    const [lead = '', quote = ''] = /^[^=]*=\s*(["']?)/.exec(text.slice(place.startOffset)) ?? [];
    return [
      {
        address: value,
        start: place.startOffset + lead.length,
        end: place.endOffset - quote.length,
      },
    ];
  });
  return [...spans, ...inside];
}

/** Markdown links and images, `href` and `src`, and bare addresses: in order, with none overlapping. */
export function linkSpans(text: string): Span[] {
  const bare = (linkify.match(text) ?? []).map(({ url, index, lastIndex }) => ({
    address: url,
    start: index,
    end: lastIndex,
  }));
  const html = inHtml(text, parseFragment(text, { sourceCodeLocationInfo: true }));
  const kept: Span[] = [];
  for (const span of [...html, ...inMarkdown(text), ...bare]) {
    if (kept.every(({ start, end }) => span.end <= start || end <= span.start)) kept.push(span);
  }
  return kept.sort((a, b) => a.start - b.start);
}
