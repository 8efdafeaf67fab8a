// The Library tab: every saved scene, sheet and set of house rules, and the earlier versions of each.

import { call, get } from "../api.js";
import { when } from "../dates.js";
import { dialog, field, formDialog, h, select, toast } from "../dom.js";
import { carryOver, hasBrowserDrafts } from "../library/browser-drafts.js";
import { catchUp, fetchItem, flush, forget, newId, progress, save } from "../library/saving.js";
import { showSheet } from "./files.js";
import { button, capital, foldAway, hint } from "./pieces.js";
import { bench, change, draft, openItems, place, redraw, show, shut, whenAnswered, work } from "./work.js";

/**
 * @typedef {import("../library/saving.js").Item} Item
 * @typedef {import("../library/saving.js").Listed} Listed
 * @typedef {import("../library/saving.js").Version} Version
 * @typedef {{ games: Record<string, string>, table: { id: number, name: string, system: string } | null }} Bench
 */

const KINDS = { scene: "Scenes", sheet: "Sheets", rules: "House rules" };
const TABS = { scene: "scene", sheet: "characters", rules: "rules" };
const POLL_MS = 3000;
const FEWEST_TO_SEARCH = 8;

/** @type {Listed[] | undefined} */
let listed;
let sought = "";

function visitor() {
  return /** @type {Bench} */ (bench);
}

/** Keeps the list, and the open items, up to date with other devices. */
export function followLibrary() {
  const look = () => document.hidden || refresh().catch(ignoreRefusal);
  setInterval(look, POLL_MS);
  addEventListener("visibilitychange", look);
}

/** @param {Error & { code?: string }} error */
export function ignoreRefusal(error) {
  if (!error.code) throw error;
}

export async function refresh() {
  listed = await catchUp(openItems().map(({ id }) => id));
  if (work.tab === "library") redraw();
}

export function libraryTab() {
  const { table } = visitor();
  const found = (listed ?? []).filter(({ title, about }) => `${title} ${about}`.toLowerCase().includes(sought.toLowerCase()));
  const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
    sought = target.value;
    redraw();
  };
  const shelf = (/** @type {[string, string]} */ [kind, title]) => {
    const items = found.filter((item) => item.kind === kind);
    return (
      items.length > 0 &&
      h("section", { class: "stack tight", key: kind, "aria-label": title }, h("h2", title), h("ul", { class: "plain items" }, items.map(row)))
    );
  };
  const whose = table
    ? `Saved for the table “${table.name}”. Its GMs and the host can open these, on any device.`
    : "Saved on the server as you edit. Only your link opens an item, unless it is marked with a table: then that table's GM can too.";
  return h(
    "div",
    { class: "stack" },
    h("p", { class: "muted" }, whose),
    (sought || (listed ?? []).length >= FEWEST_TO_SEARCH) && field("Find", h("input", { id: "find", type: "search", value: sought, oninput })),
    Object.entries(KINDS).map(shelf),
    listed && !found.length && h("p", { class: "note" }, sought ? "Nothing has those words." : "Nothing is here yet. Whatever you edit will be."),
  );
}

/** @param {Listed} item */
function row(item) {
  const { id, title, about, system, saved_at, table } = item;
  const { games, table: own } = visitor();
  /** @type {(label: string, work: () => unknown, style?: string) => Node} */
  const act = (label, work, style = "small quiet") => button(label, work, { class: style, "aria-label": `${label}: ${title}` });
  return h(
    "li",
    { class: "card item", key: id },
    h(
      "div",
      { class: "grow" },
      h("h3", title),
      about && h("p", { class: "small about" }, about),
      h("p", { class: "muted small" }, `${games[system] ?? system} · ${when(saved_at)}`),
      !own && table && h("span", { class: "tag secret" }, `GM of ${table}`),
    ),
    act("Open", () => whenAnswered(fetchItem(id), (found) => open(found, `opening ${title}`)), ""),
    h(
      "div",
      { class: "row actions" },
      act("Versions", () => showVersions(id)),
      act("Copy", () => whenAnswered(fetchItem(id), (found) => open(copyOf(found), `copying ${title}`))),
      !own && act("Share", () => askToShare(item)),
      act(own ? "Remove" : "Delete", () => askToRemove(item)),
    ),
  );
}

/** @param {Item} item */
function copyOf(item) {
  const content = /** @type {{ scene?: object, name?: string }} */ (structuredClone(item.content));
  const title = `${item.title.slice(0, 70)} (copy)`;
  if (item.kind === "scene") content.scene = { ...content.scene, title };
  if (item.kind === "rules") content.name = title;
  return { ...item, id: newId(), content };
}

/** @type {(item: Item, what: string, edited?: boolean) => void} */
function open(item, what, edited = false) {
  if (item.content.sheet) {
    save(item, what);
    showSheet(item);
    return;
  }
  foldAway("at-");
  change(what, () => {
    place(item, { edited });
    work.system = item.system;
    if (item.kind === "sheet") draft().builder = item.content.builder;
  });
  show({ tab: TABS[item.kind] }, "panel");
}

/** @param {string} id */
export async function showVersions(id) {
  const latest = await fetchItem(id);
  /** @type {Version[]} */
  const versions = await get(`api/library/${id}/versions`);
  /** @type {(version: Version, index: number) => Node} */
  const line = ({ version, saved_at, note, title, about }, index) => {
    const goBack = async () => {
      /** @type {Item} */
      const old = await get(`api/library/${id}`, { version });
      open(await fetchItem(id), `opening ${title}`);
      open(old, `going back to ${when(saved_at)}`, true);
      box.close();
      toast(`This is “${title}” as it was at ${when(saved_at)}. The later versions are kept too.`, "success");
    };
    return h(
      "li",
      { class: "item" },
      h("div", { class: "grow" }, h("b", when(saved_at)), h("p", { class: "small about" }, title, about && `: ${about}`), hint(note && `Began with ${note}`)),
      index ? button("Go back to this", goBack, { class: "small" }) : h("span", { class: "tag" }, "Now"),
    );
  };
  const box = dialog(
    "Earlier versions",
    versions.length === 1 && h("p", { class: "muted" }, `“${latest.title}” has only this version so far.`),
    h("ol", { class: "plain stack versions" }, versions.map(line)),
  );
}

/** @param {Listed} item */
async function askToShare({ id, title, table_id }) {
  /** @type {{ id: number, name: string }[]} */
  const tables = await get("api/tables/summaries");
  const options = [["", "Only the host"], ...tables.map(({ id, name }) => [id, `The host, and the GM of ${name}`])];
  const help = "Whoever has a GM's link to that table can then read and change it, secrets and earlier versions included.";
  const who = field(`Who can open “${title}”`, select({ name: "table", value: table_id ?? "" }, options), help);
  formDialog("Share with a table's GM", "Save", who, async (/** @type {{ table: string }} */ { table }) => {
    await call("PUT", `api/library/${id}/table`, { table_id: Number(table) || null });
    await refresh();
  });
}

/** @param {Listed} item */
function askToRemove({ id, title }) {
  const [heading, verb, warning] = visitor().table
    ? ["Remove this?", "Remove it", `“${title}” will leave this table's library. The host will still have it.`]
    : ["Delete this?", "Delete it for good", `“${title}” and its earlier versions will be deleted. Tables that play it keep their own copy.`];
  const remove = async () => {
    await flush();
    await call("DELETE", `api/library/${id}`);
    forget(id);
    shut(id);
    await refresh();
  };
  formDialog(heading, verb, h("p", warning), remove, { grave: true });
}

/** What stands in the way of saving, and any drafts that a GM may bring in. */
export function savingNotes() {
  const { problem } = progress();
  const bringIn = () => whenAnswered(carryOver().then(() => refresh()), () => show({ tab: "library" }));
  const offer = "This browser holds drafts from before there was a library. Any GM of this table could read them here. To keep them for the host alone, open the host's link in this browser.";
  return [
    problem && h("p", { class: "note failure", key: "unsaved" }, `Not saved yet. ${capital(problem)} Your changes wait in this browser.`),
    visitor().table && hasBrowserDrafts() && h("div", { class: "note partial stack", key: "drafts" }, offer, h("div", button("Save them for this table", bringIn))),
  ];
}
