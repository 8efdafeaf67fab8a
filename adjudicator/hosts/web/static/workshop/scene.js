// The Scene tab: where to start from, the form, and the scene as text.

import { get, post } from "../api.js";
import { field, formDialog, h, toast } from "../dom.js";
import { isSaved } from "../library/saving.js";
import { pickedScene, scenePicker } from "../setup.js";
import { placeUnsaved } from "./arriving.js";
import { outline } from "./asking.js";
import { quickBuild } from "./builder.js";
import { addButton, extras, inputs, records } from "./editor.js";
import { button, foldAway, hint } from "./pieces.js";
import { playPanel } from "./playing.js";
import { askForNotes, prepReport } from "./prep.js";
import { idOf, isBlank, sceneToSend } from "./records.js";
import { bench, blankScene, change, draft, redraw, whenAnswered, work } from "./work.js";

export function sceneTab() {
  const { parts, builders } = outline();
  const { scene } = draft();
  // Each list has a card of its own, and the plain fields between lists share one.
  const runs = [];
  for (const entry of Object.entries(parts).filter(([, part]) => !part.extra)) {
    if (entry[1].kind === "records" || !runs.length || runs.at(-1)[0][1].kind === "records") runs.push([]);
    runs.at(-1).push(entry);
  }
  const card = (run) => {
    const [key, part] = run[0];
    if (part.kind === "records")
      return listCard(
        key,
        part,
        scene[key],
        builders.find((builder) => builder.joins === key),
      );
    return h("div", { class: "card", key }, inputs(run, scene, []));
  };
  const rest = h("div", { class: "card slim", key: "rest" }, extras(parts, scene, []));
  return h(
    "div",
    { class: "split" },
    h("div", { class: "stack" }, startingPoints(), prepReport(draft().report), runs.map(card), rest),
    playPanel(editAsText),
  );
}

function listCard(key, part, list, builder) {
  const id = idOf([key]);
  return h(
    "section",
    { class: "card stack", key, id, tabindex: -1, "aria-labelledby": `${id}-title` },
    h("div", h("h2", { id: `${id}-title` }, part.ask), hint(part.help)),
    records(part, list, [key]),
    builder
      ? quickBuild(builder, part, addButton(part, list, [key], "Blank sheet"))
      : h("div", { class: "row" }, addButton(part, list, [key])),
  );
}

function startingPoints() {
  const blank = () => {
    openUnsaved("starting a blank scene", { scene: { system: work.system }, rules: "" });
    redraw(idOf(["title"]));
  };
  const tableScene = () => whenAnswered(get("api/table/gm/scene"), (opened) => openUnsaved("opening the table's scene", opened));
  const uncast = isBlank(draft().scene.party) || isBlank(draft().scene.npcs);
  return h(
    "div",
    { class: "stack", key: "start" },
    h(
      "div",
      { class: "row" },
      h("span", { class: "eyebrow" }, "Start from"),
      button("Your notes", draftFromNotes, { class: "small primary" }),
      bench.table && button("This table's scene", tableScene, { class: "small" }),
      button("Blank", blank, { class: "small" }),
      button("A scene or file", chooseScene, { class: "small" }),
    ),
    uncast &&
      h(
        "p",
        { class: "muted" },
        "A scene needs only a player character and an NPC. Describe each in a sentence, and it is ready to play.",
      ),
  );
}

async function chooseScene() {
  const ours = (scene) => Number(scene.system === work.system);
  const scenes = (await get("api/scenes")).sort((first, second) => ours(second) - ours(first));
  formDialog("Start from a scene", "Open it", scenePicker(scenes, scenes[0].name), async (values) =>
    openScene(await pickedScene(values)),
  );
}

/** `scene` is a bundled scene's name, or an upload. */
export function openScene(scene) {
  const open = typeof scene === "string" ? openUnsaved : openNew;
  return whenAnswered(post("api/workshop/open", { scene }), (opened) => open(`opening ${opened.scene.title ?? "the scene"}`, opened));
}

export function draftFromNotes() {
  askForNotes(({ scene, ...report }) => {
    openNew("drafting from notes", { scene, rules: draft().rules, report });
    redraw("report");
  });
}

// Another scene is another item of the library, so the one that was open is still there.
function openNew(what, opened) {
  leaveFor(what, () => {
    Object.assign(work, { system: opened.scene.system, tab: "scene" });
    Object.assign(draft(), blankScene(), opened);
  });
}

function openUnsaved(what, opened) {
  leaveFor(what, () => placeUnsaved(opened));
}

function leaveFor(what, opening) {
  const { id, scene } = draft();
  foldAway("at-");
  change(what, opening);
  if (isSaved(id)) toast(`“${scene.title ?? "Untitled scene"}” is in the Library.`);
}

// What was typed over each text, in case its dialog was closed by a slip.
const unusedText = new Map();

async function editAsText() {
  const { yaml, errors } = await post("api/workshop/check", sceneToSend());
  // Rules that cannot be read are not in the text, and must not be lost with it.
  const unread = errors.some((error) => error.at[0] === "rules") && { rules: draft().rules };
  const [value, oninput] = [unusedText.get(yaml) ?? yaml, ({ target }) => unusedText.set(yaml, target.value)];
  const text = h("textarea", { name: "content", class: "code", rows: 20, wrap: "off", spellcheck: "false", value, oninput });
  formDialog(
    "The scene as text",
    "Use this text",
    field("YAML", text, "For what the form has no field for. Comments are not kept."),
    async ({ content }) => {
      const opened = await post("api/workshop/open", { scene: { name: "The text", content } });
      unusedText.delete(yaml);
      const [what, edited] = ["editing the scene as text", { ...opened, ...(!opened.rules && unread) }];
      if (opened.scene.system !== work.system) return openNew(what, edited);
      foldAway("at-");
      change(what, () => Object.assign(draft(), edited));
    },
  );
}
