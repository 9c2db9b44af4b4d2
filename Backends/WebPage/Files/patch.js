// JSON Patch. What an operation leaves alone stays the same object, which is how drawing skips it.

/** @param {string} pointer */
const steps = (pointer) =>
  pointer
    .split("/")
    .slice(1)
    .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));

/** @template Tree @param {Tree} tree @param {{op: string, path: string, from?: string, value?: unknown}[]} patch @returns {Tree} */
export function patched(tree, patch) {
  const root = { tree };
  const copies = new Set();

  /** @param {string} pointer @returns {[any, any]} A parent that may be changed, and the key in it. */
  function locate(pointer) {
    /** @type {any} */
    let parent = root;
    let key = "tree";
    for (const step of steps(pointer)) {
      if (!Object.hasOwn(parent, key)) throw new Error(`a patch names ${pointer}, which is not there`);
      const child = parent[key];
      if (!copies.has(child)) {
        parent[key] = Array.isArray(child) ? [...child] : Object.assign(Object.create(null), child);
        copies.add(parent[key]);
      }
      [parent, key] = [parent[key], step];
    }
    return [parent, key === "-" && Array.isArray(parent) ? parent.length : key];
  }

  /** @param {string} pointer */
  function remove(pointer) {
    const [parent, key] = locate(pointer);
    const value = parent[key];
    if (Array.isArray(parent)) parent.splice(key, 1);
    else delete parent[key];
    return value;
  }

  for (const { op, path, from = "", value } of patch) {
    if (op === "remove") {
      remove(path);
      continue;
    }
    const added = op === "move" ? remove(from) : value;
    const [parent, key] = locate(path);
    if (Array.isArray(parent) && op !== "replace") parent.splice(key, 0, added);
    else parent[key] = added;
  }
  return root.tree;
}
