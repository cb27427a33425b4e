// Views describe the whole page on every change, and `patch` changes only what differs, so that
// focus and typed text stay. Strings always become text nodes, never markup.

/**
 * @typedef {{ tag: string, props: Props, children: Part[] }} Tag
 * @typedef {Tag | string} Part
 * @typedef {Part | number | false | null | undefined | Child[]} Child
 * @typedef {Record<string, any>} Props
 */

const SVG = "http://www.w3.org/2000/svg";

/**
 * Describes an element. `key` or `id` tells it from its siblings, `on…` are handlers, `style` is
 * an object, and the other props are attributes.
 * @param {string} tag a name and classes, such as `button.primary`
 * @param {Props} [props]
 * @param {Child[]} children
 * @returns {Tag}
 */
export function h(tag, props = {}, ...children) {
  return { tag, props, children: parts(children) };
}

/** @param {Child} child @returns {Part[]} */
function parts(child) {
  if (Array.isArray(child)) return child.flatMap(parts);
  if (typeof child === "number") return [String(child)];
  return child ? [child] : [];
}

/** @type {WeakMap<Node, { key: string, part: Part }>} */
const drawn = new WeakMap();

/** Makes the children of `parent` match. @param {Element} parent @param {Part[]} children */
export function patch(parent, children) {
  const old = new Map([...parent.childNodes].map((node) => [drawn.get(node)?.key, node]));
  const seen = new Map();
  const nodes = children.map((part) => {
    const name = typeof part === "string" ? "" : `${part.tag} ${part.props.key ?? part.props.id}`;
    seen.set(name, (seen.get(name) ?? 0) + 1);
    const key = `${name} ${seen.get(name)}`;
    const node = old.get(key) ?? create(parent, part);
    old.delete(key);
    update(node, part);
    drawn.set(node, { key, part });
    return node;
  });
  old.forEach((node) => node.remove());
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @param {Element} parent @param {Part} part @returns {ChildNode} */
function create(parent, part) {
  if (typeof part === "string") return document.createTextNode("");
  const [name] = part.tag.split(".");
  const inPicture = name === "svg" || parent.namespaceURI === SVG;
  return inPicture ? document.createElementNS(SVG, name) : document.createElement(name);
}

/** @param {any} node @param {Part} part */
function update(node, part) {
  const before = /** @type {Tag | undefined} */ (drawn.get(node)?.part);
  if (part === before) return;
  if (typeof part === "string") {
    node.data = part;
    return;
  }
  patch(node, part.children);
  const [was, now] = [before ? attributes(before) : {}, attributes(part)];
  for (const name of Object.keys({ ...was, ...now })) {
    const value = now[name];
    if (name.startsWith("on") || name === "checked") node[name] = value ?? null;
    else if (value === was[name] || name === "key") continue;
    else if (name === "value") node.value = value;
    else if (name === "style") restyle(node, was.style, value);
    else if (name.startsWith("aria-") && value !== undefined) node.setAttribute(name, value);
    else if (value === undefined || value === false) node.removeAttribute(name);
    else node.setAttribute(name, value === true ? "" : value);
  }
}

/** @param {Tag} tag @returns {Props} */
function attributes({ tag, props }) {
  const classes = [...tag.split(".").slice(1), props.class].flat().filter(Boolean);
  return { ...props, class: classes.join(" ") || undefined };
}

/**
 * The content security policy forbids the `style` attribute, but not this.
 * @param {HTMLElement} node @param {Props} [was] @param {Props} [now]
 */
function restyle(node, was = {}, now = {}) {
  for (const name of Object.keys({ ...was, ...now })) node.style.setProperty(name, now[name] ?? "");
}

/** Asks for the page to be described again. */
export function redraw() {
  dispatchEvent(new Event("redraw"));
}

export function wantsMotion() {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}
