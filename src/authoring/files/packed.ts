import { InputError } from '../../base/input-error.ts';
import { PACKED } from './packed-mark.ts';
import { checkSize, decodeText } from './text-file.ts';

export const LINK = 'The scenario in this link';

export async function pack(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return PACKED + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Stops at the limit on files, however much the link would unfold to. */
export async function unpack(name: string): Promise<string> {
  checkSize(name.length, LINK);
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, out) {
      checkSize((size += chunk.length), LINK);
      out.enqueue(chunk);
    },
  });
  let bytes: ArrayBuffer;
  try {
    const binary = atob(name.slice(PACKED.length).replaceAll('-', '+').replaceAll('_', '/'));
    const stream = new Blob([Uint8Array.from(binary, (each) => each.charCodeAt(0))]).stream();
    bytes = await new Response(
      stream.pipeThrough(new DecompressionStream('deflate')).pipeThrough(limit),
    ).arrayBuffer();
  } catch {
    checkSize(size, LINK);
    throw new InputError(
      `${LINK} is cut short or damaged. Ask for the link again, or for the file.`,
    );
  }
  return decodeText(new Uint8Array(bytes), LINK);
}
