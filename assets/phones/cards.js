// Pictures of cards and players, drawn from the symbols in the page, and the fitting of a hand.

import { make } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";
const ASPECT = 1.4;
const THUMB = 44;
const WIDEST = 124;
const GAP = 5;
const SMALL_FACE_BELOW = 62;

function picture(symbol, box, className) {
  const svg = document.createElementNS(SVG, "svg");
  const use = document.createElementNS(SVG, "use");
  svg.setAttribute("class", className);
  svg.setAttribute("viewBox", box);
  svg.setAttribute("preserveAspectRatio", "xMidYMin slice");
  svg.setAttribute("aria-hidden", "true");
  use.setAttribute("href", `#${symbol}`);
  svg.append(use);
  return svg;
}

export const isSuit = (face) => document.getElementById(`suit-${face}`) !== null;

// A card has a full face and a small one, and the style sheet shows one of them.
export function pictures(face) {
  if (!face) return [];
  if (isSuit(face)) return [picture(`suit-${face}`, "0 0 100 100", "suit")];
  const card = face === "??" ? "back" : face.split("=").pop();
  const faces = ["full", "small"].map((size) => picture(`${size}-${card}`, "0 0 250 350", size));
  return face.includes("=") ? [...faces, picture("suit-star", "0 0 100 100", "star")] : faces;
}

export function avatar(player) {
  const portrait = `portrait-${player.name}`;
  const drawn = player.computer && document.getElementById(portrait);
  const face = drawn ? picture(portrait, "0 0 100 100", "") : [...player.name][0].toUpperCase();
  const disc = make("span", `avatar colour-${player.index % 6}`, face);
  disc.setAttribute("aria-hidden", "true");
  return disc;
}

// The largest whole cards that fit. Failing that they are cut short, and at last the hand scrolls.
export function fitHand(list) {
  const count = list.children.length;
  list.style.setProperty("--margin", "0px");
  const width = list.clientWidth - 2 * GAP;
  const height = list.clientHeight - 3 * GAP;
  if (!count || width <= 0) return;
  const most = Math.max(1, Math.floor((width + GAP) / (THUMB + GAP)));
  let best = { width: 0, height: 0, merit: -1 };
  for (let columns = most; columns >= 1; columns--) {
    const rows = Math.ceil(count / columns);
    const tall = (height + GAP) / rows - GAP;
    if (tall < THUMB && columns < most) break;
    const across = Math.min(WIDEST, (width + GAP) / columns - GAP);
    const whole = Math.min(across, tall / ASPECT);
    const wide = Math.floor(Math.max(whole, Math.min(across, SMALL_FACE_BELOW - 10)));
    const high = Math.floor(Math.max(THUMB, Math.min(tall, wide * ASPECT)));
    if (wide * high > best.merit) best = { width: wide, height: high, merit: wide * high, columns };
  }
  const rows = Math.ceil(count / best.columns);
  const used = Math.ceil(count / rows) * (best.width + GAP) - GAP;
  list.style.setProperty("--margin", `${Math.floor((list.clientWidth - used) / 2) - 1}px`);
  list.classList.toggle("scrolls", rows * (best.height + GAP) - GAP > height + 1);
  list.style.setProperty("--width", `${best.width}px`);
  list.style.setProperty("--height", `${best.height}px`);
  list.classList.toggle("small-faces", best.width < SMALL_FACE_BELOW);
}
