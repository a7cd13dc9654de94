import { LinkifyIt } from 'linkify-it';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { memo } from '../../base/memo.ts';
import { readHtml, type FoundLink } from './html.ts';
import { resolveAddress, type Address } from './resolve.ts';

export interface Link extends Address {
  /** True if it is requested with no click, as an image is. */
  loads: boolean;
}

const markdownOptions = {
  allowDangerousHtml: true,
  allowDangerousProtocol: true,
  extensions: [gfm()],
  htmlExtensions: [gfmHtml()],
};

/** Every kind of link needs one of these, so text with none need not be parsed. */
const MAY_HOLD_ADDRESS = /[<[&@:/]|www/i;

const LONGEST_ADDRESS = 2_000;

const linkify = new LinkifyIt({ fuzzyEmail: false });

/** Some renderers link an address wherever its scheme appears, before any markup in it is read. */
function linkedBeforeRendering(text: string): string[] {
  // Code marks, table bars and bold marks still end an address there.
  const spaced = text.replace(/[`|]|\*+(?![\w.-])/g, ' ');
  const addresses: string[] = [];
  let end = 0;
  for (const { index } of spaced.matchAll(/https?:\/\//gi)) {
    // A scheme inside an earlier address, as in its query, starts no link of its own.
    const match =
      index < end ? null : linkify.matchAtStart(spaced.slice(index, index + LONGEST_ADDRESS));
    if (!match) continue;
    addresses.push(match.url);
    end = index + match.lastIndex;
  }
  return addresses;
}

/**
 * Renderers disagree, so this takes the union of three readings: the text rendered as Markdown,
 * the raw text as HTML, and what a second auto-linker finds, before or after rendering.
 */
const writtenIn = memo((text): FoundLink[] => {
  if (!MAY_HOLD_ADDRESS.test(text)) return [];
  const rendered = readHtml(micromark(text, markdownOptions));
  const raw = text.includes('<') ? readHtml(text).found : [];
  const linked = rendered.prose.flatMap(
    (prose) => linkify.match(prose)?.map(({ url }) => url) ?? [],
  );
  const bare = [...linked, ...linkedBeforeRendering(text)].map((address) => ({
    address,
    loads: false,
  }));
  return [...rendered.found, ...raw, ...bare];
});

const linksOn = memo((site) =>
  memo((text): Link[] => {
    const links = new Map<string, Link>();
    for (const { address, loads } of writtenIn(text)) {
      const resolved = resolveAddress(address, site);
      if (loads || !links.has(resolved.address)) {
        links.set(resolved.address, { ...resolved, loads });
      }
    }
    return [...links.values()];
  }),
);

/** Each distinct address a reader of this text could be sent to. Relative ones are on `site`. */
export function findLinks(text: string, site: string): readonly Link[] {
  return linksOn(site)(text);
}
