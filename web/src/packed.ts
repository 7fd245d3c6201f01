// The page as one file, which holds all that the site would fetch. `../pack.js` writes it.
//
// Copies are made of the document as it was loaded, so `main.ts` imports this before anything that draws.

/** Only the one file has this. Its content is the link that the file opens on, and is empty in the original. */
const LINK = 'meta[name="gridmend-link"]';

const own = document.querySelector<HTMLMetaElement>(LINK);
const untouched = own && (document.documentElement.cloneNode(true) as HTMLElement);

export const isOneFile = own !== null;
export const packedLink = own?.content ?? "";

/** A file of the site, from wherever this page has it. */
export async function fileAt(path: string): Promise<Response> {
  if (!isOneFile) return fetch(path);
  const packed = await fetch(`data:application/gzip;base64,${document.getElementById(path)?.textContent}`);
  return new Response(packed.body?.pipeThrough(new DecompressionStream("gzip")));
}

/** The text of a copy of the one file that opens on this `link`. It holds nothing else of the user's. */
export function copyOpeningOn(link: string): string {
  untouched?.querySelector(LINK)?.setAttribute("content", link);
  return `<!doctype html>\n${untouched?.outerHTML}\n`;
}
