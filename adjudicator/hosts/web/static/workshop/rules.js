// The House rules tab. The rules belong to the scene: they travel in its file, and the builders follow them.

import { get, post, save, upload } from "../api.js";
import { field, h, toast } from "../dom.js";
import { newId, save as saveItem } from "../library/saving.js";
import { asker } from "./asking.js";
import { showVersions } from "./library.js";
import { button, fileButton, notes, trouble } from "./pieces.js";
import { askCheck } from "./playing.js";
import { change, draft, whenAnswered, work } from "./work.js";

const checkSet = asker("check");
// Rules that can be had again as they are, and so need no setting aside.
const kept = new Set([""]);

export function openRules(file, system = work.system) {
  return whenAnswered(post("api/workshop/house-rules", file), ({ text }) => useRules(text, system));
}

/** The rules that these replace become a set in the library. */
function useRules(text, system) {
  const { rules, scene } = draft(system);
  if (!kept.has(rules.trim()) && rules !== text) {
    const name = `Set aside from ${scene.title ?? "an untitled scene"}`;
    saveItem({ id: newId(), kind: "rules", system, content: { name, text: rules } }, "setting them aside");
    toast(`The rules that were here are in the Library, as “${name}”.`);
  }
  kept.add(rules.trim()).add(text.trim());
  change("replacing the house rules", () => {
    Object.assign(work, { system, tab: "rules" });
    draft().rules = text;
    delete draft().ruleSet;
  });
}

function sceneControls(system, rules) {
  const template = (full) => () => whenAnswered(get("api/workshop/house-rules", { system, full }), ({ text }) => useRules(text, system));
  const keep = () => {
    kept.add(rules.trim());
    change("keeping the house rules", () => (draft().ruleSet = { id: newId(), name: "My house rules", text: rules }));
  };
  return {
    title: "House rules",
    about:
      "Rename attributes, change a table, or add a technique, weapon, factor or random table. Write only what differs. The rules go with your scene, and the builders follow them.",
    above: h(
      "div",
      { class: "row" },
      h("span", { class: "eyebrow" }, "Start from"),
      button("A few examples", template(false), { class: "small" }),
      button("A copy of all the rules", template(true), { class: "small" }),
      fileButton("A file", async (file) => openRules(await upload(file)), { style: "small" }),
    ),
    sound: "These rules are in force in your scene.",
    below: rules && [button("Keep for other scenes", keep), button("Remove them", () => useRules("", system), { class: "quiet" })],
  };
}

function setControls(system, { id, name, text }) {
  const oninput = ({ target }) => change("the change to the name", () => (draft().ruleSet.name = target.value), "rules name");
  return {
    title: "House rules in the Library",
    about: "A set to use in any scene. A scene takes a copy, which later changes here leave alone.",
    above: field("Name", h("input", { id: "rules-name", value: name, maxlength: 80, autocomplete: "off", oninput })),
    sound: "These rules can be played.",
    below: [
      button("Use in the scene", () => useRules(text, system), { class: "primary" }),
      button("Earlier versions", () => showVersions(id)),
      button("Back to the scene's rules", () => change("closing the house rules", () => delete draft().ruleSet), { class: "quiet" }),
    ],
  };
}

export function rulesTab() {
  const { system } = work;
  const { ruleSet } = draft();
  const rules = ruleSet ? ruleSet.text : draft().rules;
  const { title, about, above, sound, below } = ruleSet ? setControls(system, ruleSet) : sceneControls(system, rules);
  const { value, error, current } = ruleSet ? checkSet({ scene: { system }, rules }, system) : askCheck();
  const errors = (value?.errors ?? []).filter(({ at }) => at[0] === "rules").map(({ text }) => text);
  const warnings = (value?.warnings ?? []).filter((warning) => warning.startsWith("House rules"));
  const write = (text) => (ruleSet ? (draft().ruleSet.text = text) : (draft().rules = text));
  const oninput = ({ target }) => change("the change to the house rules", () => write(target.value), "rules");
  const good = rules.trim() && current && !error && !errors.length;
  return h(
    "div",
    { class: "card stack", "aria-busy": !current },
    h("h2", title),
    h("p", { class: "muted" }, about),
    above,
    field(
      "The rules, as YAML",
      h("textarea", {
        id: "rules",
        class: "code",
        rows: 18,
        wrap: "off",
        spellcheck: "false",
        autocapitalize: "off",
        value: rules,
        oninput,
      }),
    ),
    h(
      "div",
      { class: "stack tight", role: "status" },
      notes("failure", errors),
      notes("partial", warnings),
      good && notes("success", [sound]),
    ),
    trouble(error),
    below &&
      h(
        "div",
        { class: "row", key: "actions" },
        below,
        button("Download", () => save(rules, "house-rules.yaml"), { class: "quiet", symbol: "download" }),
      ),
  );
}
