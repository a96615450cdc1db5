// Small tools for the document. Words only ever go in as text, never as markup.

export const find = (selector, within = document) => within.querySelector(selector);

export function make(tag, className = "", ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

// Suit signs get their colours. Unchanged words are left alone, or they would be read out again.
export function write(element, given) {
  const words = given ?? "";
  if (element.textContent === words) return;
  const pieces = words.split(/([♠♥♦♣])/);
  const sign = (piece) => make("b", `sign ${"SHDC"["♠♥♦♣".indexOf(piece)]}`, piece);
  element.replaceChildren(...pieces.map((piece, index) => (index % 2 ? sign(piece) : piece)));
}

export function setAttribute(element, name, value) {
  if (value) element.setAttribute(name, value);
  else element.removeAttribute(name);
}

// Makes a list's children match `items`. An element lasts as long as its key, and so does its focus.
export function keepList(list, items, keyOf, create, update = () => {}) {
  const old = new Map([...list.children].map((child) => [child.dataset.key, child]));
  const children = (items ?? []).map((item, index) => {
    const key = String(keyOf(item, index));
    const child = old.get(key) ?? create(item);
    old.delete(key);
    child.dataset.key = key;
    update(child, item);
    return child;
  });
  for (const child of old.values()) child.remove();
  children.forEach((child, index) => {
    if (list.children[index] !== child) list.insertBefore(child, list.children[index] ?? null);
  });
}

export function line(tag, words, className = "") {
  const element = make(tag, className);
  write(element, words);
  return element;
}
