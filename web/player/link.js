// A link holds a scene file in its fragment, which no server ever sees: the format's version, a dot,
// and the scene as JSON, compressed with zlib and written in base64url.

/** @import { SceneFile } from "./types.js" */

import { say } from "./words.js";

const VERSION = 1;
const MOST_MEGABYTES = 32;

/** Mail and chat programs cut longer ones. */
export const LONGEST_LINK = 8000;

/** The address of the playground, opened on a scene. @param {SceneFile} scene */
export async function linkTo(scene) {
  const packed = new Blob([JSON.stringify(scene)])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const safe = text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(`../playground/#v${VERSION}.${safe}`, import.meta.url).href;
}

/**
 * @param {string} fragment with its #
 * @returns {Promise<unknown>} what it holds, not yet checked as a scene
 */
export async function readLink(fragment) {
  // A link at the end of a sentence often takes its punctuation along.
  const [, version, body] = /^#v(\d+)\.(.*?)[.,;)>\]]*$/s.exec(fragment) ?? [];
  if (version === undefined) throw new Error(say("link.unknown"));
  if (Number(version) !== VERSION) throw new Error(say("link.newer", version, VERSION));
  const stray = /[^\w-]/.exec(body);
  if (stray) throw new Error(say("link.stray", stray[0], stray.index + version.length + 3));
  let size = 0;
  const limited = new TransformStream({
    transform(/** @type {Uint8Array} */ chunk, onward) {
      size += chunk.length;
      if (size > MOST_MEGABYTES << 20) onward.error();
      else onward.enqueue(chunk);
    },
  });
  try {
    const bytes = Uint8Array.from(atob(body.replaceAll("-", "+").replaceAll("_", "/")), (char) =>
      char.charCodeAt(0),
    );
    const unpacked = new Blob([bytes])
      .stream()
      .pipeThrough(new DecompressionStream("deflate"))
      .pipeThrough(limited);
    return await new Response(unpacked).json();
  } catch {
    throw new Error(
      size > MOST_MEGABYTES << 20 ? say("link.too-large", MOST_MEGABYTES) : say("link.damaged"),
    );
  }
}
