/** The page's state lives in the URL's fragment. Links are public, so these names never change. */

type Key = "view" | "board" | "mode" | "lang";
const longestBoard = 30_000;

export function recall(key: Key): string | null {
  return new URLSearchParams(location.hash.slice(1)).get(key);
}

/** Returns false if a value is too long for a link, and so is left out. */
export function remember(values: Partial<Record<Key, string | null>>): boolean {
  const fields = new URLSearchParams(location.hash.slice(1));
  let fits = true;
  for (const [key, value] of Object.entries(values)) {
    fits &&= (value?.length ?? 0) <= longestBoard;
    if (value === null || value.length > longestBoard) fields.delete(key);
    else fields.set(key, value);
  }
  history.replaceState(null, "", `#${fields.toString()}`);
  return fits;
}
