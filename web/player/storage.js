/**
 * The browser's storage may be turned off, full, or hold anything at all.
 * @template T
 * @param {() => T} use
 */
export function safely(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** Something to name an item by, which no other tab will choose. */
export function newId() {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** What is stored under a key, or undefined. @param {string} key */
export function readStored(key) {
  return safely(() => JSON.parse(localStorage.getItem(key) ?? ""));
}

/**
 * Returns whether it could be stored.
 * @param {string} key
 * @param {unknown} value
 */
export function store(key, value) {
  return safely(() => localStorage.setItem(key, JSON.stringify(value)) ?? true) === true;
}

/** What follows a prefix in each key that has it. @param {string} prefix */
export function storedUnder(prefix) {
  return (safely(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length));
}
