// The user's work: for each game, the items of the library that are open, with a history to undo.
// Every change is saved, and redraws the page.

import { overTyping } from "../dom.js";
import { isSaved, isTracked, listen, newId, save, track } from "../library/saving.js";
import { remember } from "../memory.js";

const MOST_UNDONE = 50;
const MASTHEAD_PX = 50;

/** What the server has said of itself: `games`, `dice_methods` and `table`. */
export const bench = {};
export const work = { system: "", tab: "scene", drafts: {} };

const history = [];
// Opening an item may add defaults to it, or put its keys in another order. That is no edit.
const asOpened = new Map();
let draw = () => {};
let heldTab = "";

/** Names the library that this page's key opens, among those that this browser has visited. */
export function libraryName() {
  return bench.table ? `table-${bench.table.id}` : "host";
}

/**
 * A game's scene: its `id` in the library, its house `rules`, and the `origins` of its built characters. Beside it are
 * the `characters` that are in the builders, and any `ruleSet` that is being edited, each with an `id` of its own.
 */
export function draft(system = work.system) {
  return (work.drafts[system] ??= { ...blankScene(), builder: "", characters: {} });
}

export function blankScene() {
  return { id: newId(), scene: {}, rules: "", origins: [], report: undefined };
}

export function blankCharacter() {
  return { id: newId(), answers: {}, sentence: "", reasons: [], notices: [] };
}

/** Each as the library holds it. One that is `blank` is not worth saving. */
export function openItems() {
  return Object.entries(work.drafts).flatMap(([system, { id, scene, rules, origins, report, characters, ruleSet }]) => {
    const blank = !rules && Object.keys(scene).every((key) => key === "system");
    const sheets = Object.entries(characters).map(([builder, { id, replaces, ...character }]) => ({
      id,
      kind: "sheet",
      content: { ...character, builder },
      blank: !character.sentence && !Object.keys(character.answers).length,
    }));
    const sets = ruleSet ? [{ id: ruleSet.id, kind: "rules", content: { name: ruleSet.name, text: ruleSet.text } }] : [];
    const all = [{ id, kind: "scene", content: { scene, rules, origins, report }, blank }, ...sheets, ...sets];
    return all.map((item) => ({ ...item, system }));
  });
}

/** Opens an item in place of the one of its kind. That one stays in the library. Unless it is `edited`, it is as saved. */
export function place({ id, kind, system, content }, { edited = false } = {}) {
  const [own, { builder, ...fields }] = [draft(system), structuredClone(content)];
  if (kind === "scene") {
    const { scene = {}, rules = "", origins = [], report } = fields;
    Object.assign(own, { id, scene, rules, origins, report });
  } else if (kind === "sheet") {
    const { replaces } = own.characters[builder]?.id === id ? own.characters[builder] : {};
    own.characters[builder] = { ...blankCharacter(), ...fields, id, replaces };
  } else {
    own.ruleSet = { name: "", text: "", ...fields, id };
  }
  if (isSaved(id) && !edited) asOpened.set(id, JSON.stringify(openItems().find((item) => item.id === id).content));
}

/** Has an open item wait for its first edit before it is saved, as a ready scene that is only looked at should. */
export function saveOnceEdited(id) {
  track(openItems().find((item) => item.id === id));
}

/** Shuts an item that has left the library. */
export function shut(id) {
  for (const own of Object.values(work.drafts)) {
    if (own.id === id) Object.assign(own, blankScene());
    if (own.ruleSet?.id === id) delete own.ruleSet;
    for (const [builder, character] of Object.entries(own.characters)) if (character.id === id) delete own.characters[builder];
  }
  history.length = 0;
  show({});
}

function changedElsewhere(id, item) {
  // An undo would take back the other device's work too.
  history.length = 0;
  if (openItems().some((open) => open.id === id)) place(item);
  overTyping(() => show({}));
}

export function drawWith(drawing) {
  draw = drawing;
  listen(changedElsewhere, drawing);
  show({});
}

/** Draws the page again, and then perhaps moves the focus to the first of these ids that exists. */
export function redraw(...focusIds) {
  draw();
  const target = focusIds.map((id) => document.getElementById(id)).find(Boolean);
  if (!target || heldTab) return;
  target.focus({ preventScroll: true });
  const { top } = target.getBoundingClientRect();
  if (top < MASTHEAD_PX || top > innerHeight * 0.7) target.scrollIntoView({ block: target.tabIndex < 0 ? "start" : "center" });
}

/** Changes what is shown, such as the tab. */
export function show(view, ...focusIds) {
  if (view.tab && view.tab !== work.tab && !heldTab) scrollTo(0, 0);
  Object.assign(work, view, heldTab && { tab: heldTab });
  redraw(...focusIds);
  const items = openItems().filter(({ id }) => isTracked(id));
  const open = items.map((item) => (isSaved(item.id) ? { id: item.id } : item));
  const builders = Object.entries(work.drafts).map(([system, { builder, characters }]) => ({
    system,
    builder,
    replacing: Object.values(characters).map(({ id, replaces }) => [id, replaces]),
  }));
  remember(`open.${libraryName()}`, JSON.stringify({ system: work.system, tab: work.tab, open, builders }));
}

/**
 * Has `use` act on a reply. Someone who turned to another tab while they waited is left there, with their focus.
 * @type {<Reply>(request: Promise<Reply>, use: (reply: Reply) => void) => Promise<void>}
 */
export async function whenAnswered(request, use) {
  const asked = work.tab;
  const reply = await request;
  heldTab = work.tab === asked ? "" : work.tab;
  try {
    use(reply);
  } finally {
    heldTab = "";
  }
}

function saveAll(what, typing) {
  for (const item of openItems()) {
    if (asOpened.get(item.id) === JSON.stringify(item.content) || (item.blank && !isTracked(item.id))) continue;
    asOpened.delete(item.id);
    save(item, what, Boolean(typing));
  }
}

/** Runs `edit` as one step to undo. Edits in a row with the same `typing` id are one step. */
export function change(what, edit, typing = "") {
  if (!typing || history.at(-1)?.typing !== typing) history.push({ what, typing, before: JSON.stringify(work) });
  history.splice(0, history.length - MOST_UNDONE);
  edit();
  saveAll(what, typing);
  show({});
}

export function lastChange() {
  return history.at(-1)?.what;
}

export function undo() {
  if (!history.length) return;
  const { what, before } = history.pop();
  if (JSON.parse(before).tab !== work.tab) scrollTo(0, 0);
  Object.assign(work, JSON.parse(before));
  saveAll(`undoing ${what}`);
  show({});
}
