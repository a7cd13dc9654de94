import { decodeHTMLStrict } from 'entities/decode';

/**
 * The build puts this in place of micromark's own decoder, whose browser version needs `document`
 * and whose other version ships a second copy of the entity table that parse5 already brings.
 */
export function decodeNamedCharacterReference(name: string): string | false {
  const reference = `&${name};`;
  const decoded = decodeHTMLStrict(reference);
  return decoded !== reference && decoded;
}
