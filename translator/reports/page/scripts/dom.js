// Builds elements. Text only ever enters the page as text nodes, so no user's code becomes markup.

const ITEMS_AT_ONCE = 100;

export const byId = (id) => document.getElementById(id);

/** `element("a.place.error", {href}, "text", child)`. Empty children are skipped. */
export function element(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes.filter(Boolean));
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else node.setAttribute(name, value);
  }
  for (const child of children.flat(2)) if (child) node.append(child);
  return node;
}

export const number = (count) => count.toLocaleString("en-US");

export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

export const capitalised = (word) => word[0].toUpperCase() + word.slice(1);

/** A message, with what it quotes in backticks as code. */
export function messageNodes(message) {
  return message.split(/`([^`]+)`/).map((part, i) => (i % 2 ? element("code", {}, part) : part));
}

export function pathNodes(path) {
  const nameStart = path.lastIndexOf("/") + 1;
  return [element("span.folder", {}, path.slice(0, nameStart)), path.slice(nameStart)];
}

/** Draws the first items into `parent`, and returns a button that draws more. */
export function drawInBatches(parent, items, draw, batch = ITEMS_AT_ONCE) {
  let drawn = 0;
  const button = element("button.show-more", { type: "button", click: drawAndFocus });
  function drawMore() {
    const nodes = items.slice(drawn, drawn + batch).map((item, i) => draw(item, drawn + i));
    drawn += nodes.length;
    parent.append(...nodes);
    button.textContent = `Show more (${number(items.length - drawn)} left)`;
    button.hidden = drawn === items.length;
    batch *= 2;
    return nodes[0];
  }
  function drawAndFocus() {
    const first = drawMore();
    (first.querySelector("a, summary") ?? first).focus();
  }
  drawMore();
  return button;
}
