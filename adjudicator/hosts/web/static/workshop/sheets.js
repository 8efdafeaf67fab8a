// A finished sheet of any game: how it reads, and where it can go.

import { post, save } from "../api.js";
import { h, toast } from "../dom.js";
import { button, capital, fileName, same } from "./pieces.js";
import { idOf, isBlank, mentions, write } from "./records.js";
import { bench, change, draft, redraw, whenAnswered, work } from "./work.js";

const LONGEST_TAG = 28;

/** `parts` lend their wording to the keys that they know. */
export function sheetView(sheet, parts = {}) {
  const row = ([key, value]) => h("div", { key }, h("dt", parts[key]?.ask ?? capital(words(key))), h("dd", shown(value)));
  return h(
    "dl",
    { class: "sheet" },
    Object.entries(sheet)
      .filter(([key, value]) => key !== "name" && !isBlank(value))
      .map(row),
  );
}

function words(key) {
  return key.replaceAll("_", " ").replace(/\b[hmi]p\b/g, (letters) => letters.toUpperCase());
}

function shown(value) {
  if (typeof value !== "object") return inline(value);
  if (!Array.isArray(value))
    return Object.entries(value).map(([name, level]) =>
      h("span", { class: "stat" }, `${name} `, h("strong", inline(level)), " "),
    );
  if (value.every((item) => typeof item === "string" && item.length <= LONGEST_TAG)) return value.join(", ");
  return h(
    "ul",
    { class: "plain" },
    value.map((item) => h("li", typeof item === "object" ? described(item) : item)),
  );
}

function described({ name, text, about, ...rest }) {
  // Nested effects are for the engine, and `about` puts them in words.
  const details = Object.entries(rest).filter(([key, value]) => key !== "lines" && !(about && typeof value === "object"));
  const said = [about, ...details.map(([key, value]) => `${words(key)}: ${inline(value)}`)];
  return [h("strong", name ?? text), " ", h("span", { class: "muted" }, said.filter(Boolean).join(" · "))];
}

function inline(value) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value)) return value.map(inline).join(", ");
  return value && typeof value === "object"
    ? Object.entries(value)
        .map(([key, inner]) => `${words(key)} ${inline(inner)}`)
        .join(", ")
    : String(value);
}

export function likeness(sheet) {
  return JSON.stringify({ ...sheet, name: "" });
}

/** The character that a builder was opened on, if the scene still has them as they were then. */
export function toReplace(list, replaces) {
  return replaces && draft().scene[list]?.find((one) => one.name === replaces.name && likeness(one) === replaces.likeness);
}

/** `finished` gives { sheet, yaml }, and for a built sheet its `origin` and any that it `replaces`. `more` are buttons. */
export function sheetActions(system, list, finished, { ready = true, replaces, more } = {}) {
  const toTable = async () => {
    const { sheet } = await finished();
    const { notices } = await post("api/table/gm/add-file", {
      kind: list,
      file: { name: sheet.name, content: JSON.stringify(sheet) },
    });
    if (list === "party") bench.table.party.push(sheet.name);
    toast([`${sheet.name} is now at “${bench.table.name}”.`, ...notices].join("\n"), "success");
  };
  const download = async () => {
    const { sheet, yaml } = await finished();
    save(yaml, fileName(sheet.name, "sheet"));
  };
  return h(
    "div",
    { class: "row", key: "actions" },
    button(replaces ? "Update in the scene" : "Add to the scene", () => whenAnswered(finished(), (made) => addToScene(system, list, made)), {
      class: ready && "primary",
      symbol: "plus",
    }),
    bench.table?.system === system && button("Add to my table", toTable),
    button("Download", download, { symbol: "download" }),
    more,
  );
}

function addToScene(system, list, { sheet, origin, replaces }) {
  let [name, place] = [sheet.name, 0];
  change(`adding ${name}`, () => {
    Object.assign(work, { system, tab: "scene" });
    const { scene, characters, origins } = draft();
    const side = (scene[list] ??= []);
    const old = toReplace(list, replaces);
    const others = [...(scene.party ?? []), ...(scene.npcs ?? [])].filter((one) => one !== old);
    for (let number = 2; others.some((one) => same(one.name, name)); number += 1) name = `${sheet.name} ${number}`;
    if (old) for (const path of mentions(list, old.name)) write(path, name);
    place = old ? side.indexOf(old) : side.length;
    side[place] = { ...structuredClone(sheet), name };
    if (!origin) return;
    delete characters[origin.builder];
    draft().origins = [
      ...origins.filter((one) => others.some((other) => likeness(other) === one.likeness)),
      { ...origin, likeness: likeness(sheet) },
    ];
  });
  redraw(idOf([list, place]), "panel");
  toast(
    name === sheet.name
      ? `${name} is in the ${bench.games[system]} scene.`
      : `The scene has a ${sheet.name} already, so this one is ${name}.`,
    "success",
  );
}
