// Joins the table, keeps the seat's token, and shows whichever stage the server says.

import { pictures } from "./cards.js";
import { find, keepList, line, make, write } from "./dom.js";
import { Line } from "./line.js";
import { playerChip, Table } from "./table.js";
import words from "./words.js";

const DOUBLE_TAP = 350;
const SAME_SPOT = 24;
const BEFORE_SAYING_LOST = 1000;

// The server sends the parts that have changed.
let page = {};
let fresh = true;
let connected = false;
let sent = 0;
let awaited = 0;
let lockedUntil = 0;
let lastTap = { at: -Infinity, x: 0, y: 0 };
let lostTimer = 0;
let token = "";

// Storage may be turned off. A seat then lasts for as long as the page does.
function stored(storage, key, value) {
  try {
    if (value) window[storage].setItem(key, value);
    return window[storage].getItem(key) ?? "";
  } catch {
    return "";
  }
}

function say(message) {
  if (connection.send(message)) sent += 1;
}

function hello(insisting = false) {
  const own = token || stored("sessionStorage", "token");
  const borrowed = !own && !insisting;
  say({ say: "hello", token: own || stored("localStorage", "token"), borrowed });
}

function pick(picked, { clientX: x, clientY: y, detail: byPointer }) {
  const at = performance.now();
  const near = Math.hypot(x - lastTap.x, y - lastTap.y) < SAME_SPOT;
  if (byPointer && near && at - lastTap.at < DOUBLE_TAP) return;
  lastTap = { at, x, y };
  table.remark("");
  say(picked.say ? { say: picked.say } : { say: "pick", id: picked.id, revision: page.revision });
  awaited = sent;
  if (picked.moves) {
    lockedUntil = at + DOUBLE_TAP;
    setTimeout(show, DOUBLE_TAP + 5);
    show();
  }
}

function show() {
  document.body.dataset.stage = page.stage ?? "connecting";
  document.body.dataset.game = page.game?.id ?? "";
  document.body.classList.toggle("offline", !connected);
  keepList(find("#me"), page.me && [page.me], (me) => JSON.stringify(me), playerChip);
  find("header").hidden = !page.me;
  find("#banner").hidden = !page.banner;
  write(find("#banner span"), page.banner?.text);
  write(find("#banner button"), page.banner?.button);
  showJoining();
  write(find("#waiting h1"), page.waiting?.title);
  write(find("#waiting p"), page.waiting?.detail);
  keepList(find("#waiting ul"), page.waiting?.company, (one) => JSON.stringify(one), playerChip);
  const moving = lockedUntil > 0 && (performance.now() < lockedUntil || page.answered < awaited);
  if (!moving) lockedUntil = 0;
  table.show(page, moving || !connected);
}

function showJoining() {
  const trying = page.answered < awaited;
  write(find("#error"), trying ? "" : page.error);
  find("#join button").disabled = trying || !connected;
  if (page.error) find("#code-row").hidden = false;
}

function openCrib() {
  write(find("#crib h1"), page.game.title);
  const notes = page.game.crib.flatMap(([label, effect]) => [
    line("dt", label),
    line("dd", effect),
  ]);
  find("#crib dl").replaceChildren(...notes);
  find("#crib").showModal();
}

const table = new Table(pick);
const connection = new Line({
  opened() {
    [fresh, sent, awaited] = [true, 0, 0];
    // A tab that has lost its seat to another must not snatch it back by itself.
    if (page.displaced) connected = true;
    else hello();
  },
  heard(parts) {
    if (!Object.keys(parts).length) return; // The answer to a ping.
    page = { ...(fresh ? {} : page), ...parts };
    [fresh, connected] = [false, true];
    clearTimeout(lostTimer);
    lostTimer = 0;
    write(find("#offline"), "");
    if (parts.token) token = parts.token;
    if (page.me) {
      token ||= stored("sessionStorage", "token") || stored("localStorage", "token");
      for (const storage of ["sessionStorage", "localStorage"]) stored(storage, "token", token);
    }
    if (parts.notice || "revision" in parts || "answered" in parts) table.remark(page.notice);
    show();
  },
  lost() {
    connected = false;
    const notice = page.closed ? "" : words.lost;
    lostTimer ||= setTimeout(() => write(find("#offline"), notice), BEFORE_SAYING_LOST);
    show();
  },
});

for (const element of document.querySelectorAll("[data-words]")) {
  element.textContent = words[element.dataset.words];
}
for (const element of document.querySelectorAll("[data-label]")) {
  element.setAttribute("aria-label", words[element.dataset.label]);
}
find("#emblem").append(
  ...["7S", "7H", "7C"].map((face) => make("span", "card", ...pictures(face))),
);
write(find("#offline"), words.connecting);

function readCode() {
  find("#code").value = location.hash.slice(1);
  find("#code-row").hidden = Boolean(find("#code").value);
}
readCode();
addEventListener("hashchange", readCode);
find("#name").value = stored("localStorage", "name");

find("#join").addEventListener("submit", (event) => {
  event.preventDefault();
  stored("localStorage", "name", find("#name").value);
  say({ say: "join", code: find("#code").value.slice(0, 40), name: find("#name").value });
  awaited = sent;
  show();
});
find("#banner button").addEventListener("click", () => {
  if (page.banner.say === "hello") hello(true);
  else say({ say: page.banner.say });
});
find("#open-crib").addEventListener("click", openCrib);
find("#open-menu").addEventListener("click", () => find("#menu").showModal());
find("#leave").addEventListener("click", () => say({ say: "leave" }));
show();
