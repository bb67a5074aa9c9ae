/**
 * Makes elements that are on the page like fresh ones. It changes only what differs between the
 * props that each was built with, so focus, typing, a press, an open fold and a running animation
 * are left alone.
 */

/**
 * Attributes, `--variables` and `on` listeners by name. Null leaves one out. dom.js explains the rest.
 * @typedef {Record<string, any> & {key?: unknown, entrance?: string, afterDraw?: AfterDraw}} FlatProps
 * @typedef {(element: any, isNew: boolean) => void} AfterDraw
 * @typedef {HTMLElement | SVGElement} Drawn
 */

/** Once a control has been used, these attributes no longer decide what it shows. */
const CONTROL_STATE = ["value", "checked", "selected"];

/** @type {WeakMap<Node, FlatProps>} */
const builtWith = new WeakMap();
/** Elements whose children only `patchIsland` may change. @type {WeakSet<Node>} */
const islands = new WeakSet();
/** @type {WeakSet<Node>} */
const drawnBefore = new WeakSet();

/** Change `element` to be like `fresh`, which is used up. @param {Drawn} element @param {Drawn} fresh */
export function patch(element, fresh) {
  const focused = /** @type {Drawn | null} */ (document.activeElement);
  const holders = focusHolders(focused);
  patchNode(element, fresh);
  // When the control in use has gone, the keyboard stays as near to it as it can.
  if (document.activeElement !== focused)
    holders.find((each) => each.isConnected)?.focus({ preventScroll: true });
  afterDraw(element);
}

/** Draw the inside of an element, which `patch` then leaves alone. @param {Drawn} element @param {Node[]} children */
export function patchIsland(element, children) {
  islands.add(element);
  patchChildren(element, children);
}

/** Call the `afterDraw` prop of each descendant that has one. @param {Drawn} element */
export function afterDraw(element) {
  for (const each of element.querySelectorAll("[data-after-draw]")) {
    builtWith.get(each)?.afterDraw?.(each, !drawnBefore.has(each));
    drawnBefore.add(each);
  }
}

/** @param {Drawn} element @param {FlatProps} props They become the element's own. */
export function applyProps(element, props) {
  const before = builtWith.get(element);
  builtWith.set(element, props);
  if (before) props.entrance = before.entrance;
  for (const name in before) props[name] ??= null;
  for (const name in props) {
    const value = props[name] ?? null;
    if (value === (before?.[name] ?? null) || name === "key" || name === "entrance") continue;
    // A slider that lost its value would jump to its middle.
    if (name === "value" && value === null && element instanceof HTMLInputElement) continue;
    // A text box has no such attribute, and writing the same text again would move its caret.
    if (name === "value" && element instanceof HTMLTextAreaElement) {
      if (element.value !== value) element.value = value ?? "";
    } else if (name === "afterDraw") element.toggleAttribute("data-after-draw", Boolean(value));
    else if (name.startsWith("on")) Object.assign(element, { [name]: value });
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (value === null) element.removeAttribute(name);
    else if (name === "class" && props.entrance)
      element.setAttribute(name, `${value} ${props.entrance}`);
    else element.setAttribute(name, value);
    if (before && CONTROL_STATE.includes(name)) showState(element, name, value);
  }
}

/** @param {Drawn} control @param {string} name @param {string | null} value */
function showState(control, name, value) {
  if (name !== "value") Object.assign(control, { [name]: value !== null });
  else if (control instanceof HTMLInputElement && value !== null) {
    // Writing over text that means the same, as "05" does 5, would spoil what is being typed.
    const isSame = control.value === value || control.valueAsNumber === Number(value);
    if (!isSame) control.value = value;
  }
}

/** @param {Node} node @param {Node} fresh */
function patchNode(node, fresh) {
  if (node instanceof Text) {
    if (node.data !== fresh.nodeValue) node.data = fresh.nodeValue ?? "";
    return;
  }
  const element = /** @type {Drawn} */ (node);
  applyProps(element, builtWith.get(fresh) ?? {});
  if (!islands.has(element)) patchChildren(element, [...fresh.childNodes]);
}

/** @param {Drawn} parent @param {Node[]} fresh */
function patchChildren(parent, fresh) {
  if (!fresh.length && !parent.firstChild) return;
  /** By identity, in order. @type {Map<string, ChildNode[]>} */
  const unused = new Map();
  for (const child of parent.childNodes) {
    const identity = identityOf(child);
    if (!unused.get(identity)?.push(child)) unused.set(identity, [child]);
  }
  const children = fresh.map((child) => {
    const kept = unused.get(identityOf(child))?.shift();
    if (kept) patchNode(kept, child);
    return kept ?? child;
  });
  for (const child of [...unused.values()].flat()) child.remove();

  let next = parent.firstChild;
  for (const child of children) {
    // Moving an element ends its focus or press, so one in use stays and the others move.
    if (child === next || (child.parentNode === parent && isInUse(child))) next = child.nextSibling;
    else parent.insertBefore(child, next);
  }
}

/** @param {Node} node */
function isInUse(node) {
  return node instanceof Element && node.matches(":active, :focus-within");
}

/**
 * Siblings with the same tag, first class and key stand for the same thing. A button with no key
 * is known by its words, so that a press which began on one never ends on another.
 * @param {Node} node
 */
function identityOf(node) {
  const props = builtWith.get(node) ?? {};
  const words =
    ["BUTTON", "A"].includes(node.nodeName) && (props["aria-label"] ?? node.textContent);
  const key = props.key ?? props["data-key"] ?? words;
  return `${node.nodeName} ${props.class?.split(" ", 1)[0] ?? ""} ${key}`;
}

/** The element, and each around it that can take the focus in its place. @param {Drawn | null} element @returns {Drawn[]} */
function focusHolders(element) {
  if (!element) return [];
  const around = element.parentElement?.closest('[tabindex="-1"], dialog') ?? null;
  return [element, ...focusHolders(/** @type {Drawn | null} */ (around))];
}
