// The Files tab: any file is checked, and then offered the use that suits it.

import { post, upload } from "../api.js";
import { action, field, formDialog, h, toast } from "../dom.js";
import { newId, save } from "../library/saving.js";
import { button, chip, fileButton, hint, listing, notes } from "./pieces.js";
import { openRules } from "./rules.js";
import { openScene } from "./scene.js";
import { sheetActions, sheetView } from "./sheets.js";
import { redraw, show, work } from "./work.js";

const CARD = "character card";
const results = [];
let examined = 0;

export function filesTab() {
  const ondrop = (event) => {
    event.preventDefault();
    return action(() => examineFiles(...event.dataTransfer.files))(event);
  };
  return h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "card stack drop", ondragover: (event) => event.preventDefault(), ondrop },
      h("h2", "Import a character, or check any file"),
      h("p", { class: "muted" }, "Drop a character card or a Fultimator or Foundry export here, or a sheet, scene or house rules of your own."),
      h(
        "div",
        { class: "row" },
        fileButton("Choose files", examineFiles, { multiple: true, style: "primary" }),
        button("Paste text", paste),
      ),
      hint("Fultimator: Export (the < > icon), then Export as JSON File. Foundry: right-click the actor, then Export Data."),
    ),
    results.map(resultCard),
  );
}

function paste() {
  const text = h("textarea", { name: "content", class: "code", rows: 12, required: true, spellcheck: "false", autofocus: true });
  formDialog("Paste a file's text", "Check it", field("YAML or JSON", text), ({ content }) =>
    examine({ name: "Pasted text", content }),
  );
}

async function examineFiles(...files) {
  for (const file of files) await examine(await upload(file));
}

async function examine(file) {
  const report = await post("api/workshop/check-file", file);
  const route =
    !report.errors.length && { import: `import?system=${encodeURIComponent(work.system)}`, sheet: `sheet?system=${encodeURIComponent(report.system)}` }[report.kind];
  const character = route && (await post(`api/workshop/${route}`, file));
  for (const one of [character, ...(character?.others ?? [])].reverse())
    results.unshift({ id: `file-${++examined}`, file, report, character: one, list: one?.pc === false ? "npcs" : "party" });
  redraw(results[0].id);
}

/** Shows a sheet from the library that no builder made. */
export function showSheet({ id, system, title, content }) {
  const { sheet, joins } = content;
  const report = { name: title, summary: "from the library", errors: [], warnings: [] };
  const character = { system, sheet, pc: null, yaml: `${JSON.stringify(sheet, null, 2)}\n` };
  const shown = results.findIndex(({ item }) => item === id);
  if (shown >= 0) results.splice(shown, 1);
  results.unshift({ id: `file-${++examined}`, item: id, report, character, list: joins });
  show({ tab: "files" }, results[0].id);
}

function resultCard(result) {
  const { id, file, report, character } = result;
  const sound = !report.errors.length;
  const [tone, verdict] = !sound
    ? ["failure", "Needs mending"]
    : character?.source
      ? ["success", "Imported"]
      : report.warnings.length
        ? ["partial", "Playable, with warnings"]
        : ["success", "No problems"];
  const use = {
    scene: button("Open in the editor", () => openScene(file), { class: "primary" }),
    "house rules": button("Use in the scene", () => openRules(file, report.system), { class: "primary" }),
    "exported table": hint("The host can import it in the lobby."),
  }[report.kind];
  return h(
    "section",
    { class: "card stack", key: id, id, tabindex: -1, "aria-label": report.name },
    h(
      "div",
      { class: "row" },
      h("h2", { class: "grow" }, character?.sheet?.name ?? report.name),
      h("span", { class: ["tag", tone] }, verdict),
    ),
    sound && hint(`${report.name} is ${character?.source ? `a ${character.source}` : report.summary}.`),
    notes("failure", report.errors),
    !character?.source && notes("partial", report.warnings),
    character ? characterPart(result) : sound && use && h("div", { class: "row" }, use),
  );
}

function characterPart(result) {
  const { id, report, character, list } = result;
  const side = ([name, label]) => {
    const onchange = action(async () => {
      const query = new URLSearchParams({ system: character.system, pc: name === "party" });
      // A card is read again for its new side. The buttons wait for that, so they never use the other side's sheet.
      const reading = character.source === CARD ? post(`api/workshop/import?${query}`, result.file) : character;
      Object.assign(result, { list: name, reading });
      redraw();
      try {
        const read = await reading;
        if (result.reading === reading) result.character = read;
      } catch (error) {
        if (result.reading === reading) Object.assign(result, { list, reading: undefined });
        throw error;
      } finally {
        redraw();
      }
    });
    return chip(label, { type: "radio", name: id, checked: name === list, onchange });
  };
  const system = character.system ?? report.system;
  const finished = () => result.reading ?? character;
  const keep = async () => {
    const { sheet } = await finished();
    result.item ??= newId();
    save({ id: result.item, kind: "sheet", system, content: { sheet, joins: list } }, "importing it");
    toast(`${sheet.name} is in the Library.`, "success");
    redraw();
  };
  const offer = [
    (character.pc === null || character.source === CARD) &&
      h(
        "div",
        { class: "chips", role: "radiogroup", "aria-label": "Side" },
        [
          ["party", "Player character"],
          ["npcs", "NPC"],
        ].map(side),
      ),
    listing(
      "Proposed, for you to confirm",
      (character.proposals ?? []).map(({ what, why }) => [h("strong", what), `: ${why.replace(/\.$/, "")}.`]),
    ),
    listing("Not carried over", character.skipped ?? []),
    sheetActions(system, list, finished, { more: button("Keep in the Library", keep) }),
  ];
  return h("div", { class: "halves" }, h("div", { class: "stack" }, offer), sheetView(character.sheet));
}
