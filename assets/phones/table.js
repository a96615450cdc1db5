// Shows a seat's page, and reports what is picked. It knows no rule of any game.

import { avatar, fitHand, isSuit, pictures } from "./cards.js";
import { find, keepList, line, make, setAttribute, write } from "./dom.js";

const REMARK = 5000;
const MOST_ROWS_OF_FULL_FACES = 1;
const MOST_FULL_FACES = 3;
const MOST_WIDE_OPTIONS = 4;

export function playerChip(player) {
  const name = make("bdi", "name", player.name);
  const note = make("span", "figure", player.figure ?? "");
  const alert = player.alert ? [make("span", "alert", player.alert)] : [];
  const chip = make("li", "player", avatar(player), make("span", "about", name, note), ...alert);
  chip.classList.toggle("won", Boolean(player.won));
  setAttribute(chip, "aria-current", player.turn && "true");
  return chip;
}

export class Table {
  #page = {};
  #locked = false;
  #remark = "";
  #remarkTimer = 0;
  #focused = "";

  constructor(pick) {
    this.pick = pick;
    new ResizeObserver(() => fitHand(find("#hand"))).observe(find("#hand"));
    find("main").addEventListener("focusin", (event) => {
      this.#focused = event.target.matches(":focus-visible") ? event.target.dataset.id : "";
    });
  }

  remark(words) {
    this.#remark = words;
    clearTimeout(this.#remarkTimer);
    if (words) this.#remarkTimer = setTimeout(() => this.remark(""), REMARK);
    this.#showPrompt();
  }

  // While `locked`, nothing can be picked, though it looks no different.
  show(page, locked) {
    const becameYours = page.prompt?.yours && !this.#page.prompt?.yours;
    const moved = page.seats !== this.#page.seats;
    this.#page = { ...page };
    this.#locked = locked;
    find("main").dataset.revision = page.revision ?? "";
    find("main").classList.toggle("ended", Boolean(page.result));
    keepList(find("#seats"), page.seats, (seat) => JSON.stringify(seat), playerChip);
    this.#showMiddle(page.middle ?? []);
    write(find("#middle h2"), page.middle_name);
    this.#showNews(page);
    this.#showResult(page.result);
    this.#showPrompt();
    this.#showOptions(page.options ?? []);
    this.#showPicks(find("#buttons"), page.buttons);
    this.#showPicks(find("#hand"), page.hand);
    fitHand(find("#hand"));
    const onTurn = find("#seats [aria-current]") ?? find("#seats li");
    if (moved) onTurn?.scrollIntoView({ inline: "center", block: "nearest" });
    if (becameYours) {
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
      find("#hand .wanted")?.scrollIntoView({ block: "nearest" });
    }
    this.#restoreFocus();
  }

  #showMiddle(rows) {
    const middle = find("#middle");
    const columns = Math.max(1, ...rows.map((row) => row.length));
    const small = rows.length > MOST_ROWS_OF_FULL_FACES || columns > MOST_FULL_FACES;
    middle.style.setProperty("--rows", rows.length);
    middle.className = small ? "small-faces" : "";
    find("#centre").dataset.shape = rows.length > 1 ? "board" : columns > 1 ? "row" : "card";
    const fill = (list, row) => this.#showPicks(list, row);
    keepList(
      find("#rows"),
      rows,
      (_, index) => index,
      () => make("ul"),
      fill,
    );
  }

  #showNews({ facts, story }) {
    keepList(find("#facts"), facts, String, (fact) => line("li", fact));
    const lines = story?.lines ?? [];
    const key = (each, index) => lines.slice(0, index).filter((x) => x.text === each.text).length;
    const create = (each) => line("li", each.text, each.personal ? "personal" : "");
    write(find("#story h2"), lines.length ? story.heading : "");
    keepList(find("#story ol"), lines, (each, index) => key(each, index) + each.text, create);
  }

  #showResult(result) {
    write(find("#result h1"), result?.title);
    write(find("#result p"), result?.detail);
    write(find("#result h2"), result?.heading);
    keepList(find("#result ol"), result?.rows, (row) => JSON.stringify(row), playerChip);
  }

  #showPrompt() {
    const { prompt, result } = this.#page;
    const spoken = result && prompt ? `${result.title}. ` : "";
    write(find("#prompt strong"), prompt?.text);
    write(find("#prompt span"), this.#remark || prompt?.detail);
    setAttribute(find("#prompt"), "aria-label", spoken);
    find("#prompt").classList.toggle("yours", Boolean(prompt?.yours));
    find("#prompt").classList.toggle("refused", Boolean(this.#remark));
  }

  #showOptions(options) {
    const list = find("#options");
    const suits = options.length > 0 && options.every((option) => isSuit(option.face));
    const cards = !suits && options.some((option) => option.face);
    list.className = suits ? "suits" : cards ? "small-faces" : "words";
    list.classList.toggle("many", options.length > MOST_WIDE_OPTIONS);
    this.#showPicks(list, options);
  }

  #showPicks(list, picks) {
    const key = (pick) => `${pick.id} ${pick.face} ${pick.still}`;
    const update = (item, pick) => this.#update(item, pick);
    keepList(list, picks, key, (pick) => this.#create(pick), update);
  }

  #create(pick) {
    const pictured = pick.face || pick.still;
    const control = make(pick.still ? "span" : "button", "", ...pictures(pick.face));
    control.dataset.id = pick.id;
    control.append(make("span", pictured ? "tag" : "words"));
    if (pick.label) control.append(make("span", "label", pick.label));
    setAttribute(control, ...(pick.still ? ["role", "img"] : ["type", "button"]));
    const item = make("li", "", control);
    // A disabled button hears no tap, so its list item gives the reason.
    item.addEventListener("click", (event) => {
      if (item.pick.why) this.remark(item.pick.why);
      else if (!pick.still && !this.#locked) this.pick(item.pick, event);
    });
    return item;
  }

  #update(item, pick) {
    const control = item.firstChild;
    const pictured = Boolean(pick.face || pick.still);
    const kind = !pictured ? "plain" : isSuit(pick.face) ? "suit-button" : "card";
    const flags = ["wanted", "dimmed", "chosen", "fresh", "why"].filter((flag) => pick[flag]);
    item.pick = pick;
    control.className = [kind, ...flags, pick.face ? "" : "empty"].join(" ");
    control.disabled = Boolean(pick.why) || this.#locked;
    write(find(".tag, .words", control), pictured ? pick.tag : pick.name);
    setAttribute(control, "aria-label", pictured && pick.name);
    setAttribute(control, "aria-description", [pick.tag, pick.why].filter(Boolean).join(". "));
    const toggles = kind === "card" && !pick.still && !pick.why && !pick.moves;
    setAttribute(control, "aria-pressed", toggles && String(Boolean(pick.chosen)));
  }

  // A button loses the keyboard's focus when it is disabled or played.
  #restoreFocus() {
    const active = document.activeElement;
    if (!this.#focused || (active !== document.body && !active.disabled)) return;
    const usable = [...document.querySelectorAll("main button:enabled")];
    (usable.find((button) => button.dataset.id === this.#focused) ?? usable[0])?.focus();
  }
}
