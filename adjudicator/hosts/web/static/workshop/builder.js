// The Characters tab: a sentence, dice or answers make a sheet, and the GM confirms it.

import { Refusal, post } from "../api.js";
import { action, field, h } from "../dom.js";
import { fetchItem } from "../library/saving.js";
import { asker, outline, underRules } from "./asking.js";
import { ignoreRefusal } from "./library.js";
import { awardActions, awarded } from "./giving.js";
import { button, chip, dock, foldAway, listing, notes, trouble, unfolded } from "./pieces.js";
import { isMissing, moreId, questionId, refusalsOf, sections } from "./questions.js";
import { idOf } from "./records.js";
import { likeness, sheetActions, sheetView, toReplace } from "./sheets.js";
import { blankCharacter, change, draft, redraw, saveOnceEdited, show, whenAnswered, work } from "./work.js";

const drafts = asker("draft");
const MOST_NAMED = 4;

function characterFor(builder) {
  return (draft().characters[builder.name] ??= blankCharacter());
}

function request(builder) {
  return { ...underRules(), builder: builder.name, answers: characterFor(builder).answers };
}

function askDraft(builder, known) {
  return drafts(request(builder), `${work.system} ${builder.name}`, known);
}

function turnTo(builder) {
  draft().builder = builder.name;
  show({ tab: "characters" });
}

/** The character in a builder, rolled or described afresh. One that is in the scene is left alone. */
function afresh(builder) {
  const { id, replaces } = characterFor(builder);
  return { ...blankCharacter(), ...(!replaces && { id }) };
}

/** `kept` is what stays of the character so far. By default this is a new one, and that one stays in the library. */
function fill(builder, text, kept = blankCharacter()) {
  const system = work.system;
  return whenAnswered(post("api/workshop/fill", { ...request(builder), answers: kept.answers, text }), (made) => {
    const { answers, reasons, notices } = made;
    foldAway("ask-");
    change("filling in the character", () => {
      work.system = system;
      draft().characters[builder.name] = { ...kept, answers, notices, sentence: text, reasons: text ? reasons : [], filled: true };
      askDraft(builder, made);
    });
    turnTo(builder);
    redraw("sheet");
  });
}

function sentenceForm(builder, kept, label, props, ...more) {
  const onsubmit = action(({ target }) => fill(builder, target.elements.sentence.value.trim() || builder.example, kept(builder)));
  const box = h("input", { name: "sentence", placeholder: builder.example, maxlength: 600, autocomplete: "off", ...props });
  return h(
    "form",
    { class: "stack tight", onsubmit },
    h("div", { class: "sentence" }, field(label, box), h("button", { type: "submit", class: "primary" }, "Suggest a sheet")),
    h(
      "div",
      { class: "row" },
      button("Random", () => fill(builder, "", kept(builder)), { class: "small", symbol: "die" }),
      more,
    ),
  );
}

/** The ways into a builder from one of the scene's lists. */
export function quickBuild(builder, part, blankSheet) {
  const stepByStep = () => {
    // One who was reopened from the scene is not a new character to carry on with.
    if (characterFor(builder).replaces) change("starting a new character", () => delete draft().characters[builder.name]);
    turnTo(builder);
    redraw("panel");
  };
  const id = `${idOf([builder.joins])}-sentence`;
  const ways = [
    button("Step by step", stepByStep, { class: "small" }),
    button("Import", () => show({ tab: "files" }, "panel"), { class: "small" }),
  ];
  return sentenceForm(builder, blankCharacter, `Describe a new ${builder.joins === "awards" ? builder.title.toLowerCase() : part.item}`, { id }, ways, blankSheet);
}

/** For a character in the scene that is still as its builder left it, but for its name. */
export function rebuildButton(list, sheet) {
  const origin = draft().origins.find((one) => one.likeness === likeness(sheet));
  const builder = outline().builders.find((one) => one.name === origin?.builder && one.joins === list);
  const reopen = (saved) => {
    const answers = { ...origin.answers, name: [sheet.name ?? ""] };
    const replaces = { name: sheet.name, likeness: origin.likeness };
    // The character in the library is carried on with, unless it has gone its own way since.
    const same = saved && JSON.stringify(saved.content.answers) === JSON.stringify(origin.answers) && saved;
    change(`reopening ${sheet.name}`, () => {
      const character = { ...blankCharacter(), ...(same && { ...same.content, id: same.id }), answers, replaces };
      draft().characters[builder.name] = character;
      if (!same) saveOnceEdited(character.id);
    });
    turnTo(builder);
    redraw("panel");
  };
  const fetchAndReopen = () => whenAnswered(origin.item && fetchItem(origin.item).catch(ignoreRefusal), reopen);
  return builder && h("div", { class: "row" }, button("Change in the builder", fetchAndReopen, { class: "small", symbol: "pen" }));
}

export function charactersTab() {
  const { builders, title } = outline();
  if (!builders.length)
    return h("p", { class: "note" }, `${title} has no character builder. Add a blank sheet in the Scene tab.`);
  const builder = builders.find((one) => one.name === draft().builder) ?? builders[0];
  const character = characterFor(builder);
  const { value, error, current } = askDraft(builder);
  const settled = current && !error;
  // The server's copy has shed the answers that an earlier change made illegal.
  const answers = settled ? value.answers : character.answers;
  const questions = (value?.fields ?? []).map((question) =>
    settled ? question : { ...question, value: answers[question.key] ?? question.value },
  );
  // An answer whose question is not asked just now is kept, for when an earlier one is changed back.
  const unasked = Object.entries(character.answers).filter(([key]) => !questions.some((question) => question.key === key));
  const answer = (question, words, typing) => {
    const changed = { ...Object.fromEntries(unasked), ...answers, [question.key]: words };
    change(`the change to “${question.ask}”`, () => (character.answers = changed), typing);
  };
  const gist = value?.budgets.map(({ name, spent, total }) => `${name}: ${spent} of ${total}`).join(" · ") || value?.sheet.name;
  return h(
    "div",
    { class: "split", "aria-busy": !current },
    h(
      "div",
      { class: "stack", key: builder.name },
      opening(builders, builder, character, answers),
      trouble(error),
      sections(questions, value?.refused ?? [], answer),
    ),
    h(
      "aside",
      { class: "card stack side", id: "sheet", tabindex: -1, "aria-label": "The sheet" },
      value && result(builder, { ...character, answers }, value),
    ),
    dock(gist, "See the sheet", "sheet"),
  );
}

function opening(builders, builder, character, answers) {
  const kind = (one) =>
    chip(one.title, { type: "radio", name: "builder", checked: one === builder, onchange: () => turnTo(one) });
  const oninput = ({ target }) => change("the description", () => (character.sentence = target.value), "sentence");
  const startOver = () => {
    foldAway("ask-");
    change("starting the character over", () => (draft().characters[builder.name] = blankCharacter()));
  };
  return h(
    "div",
    { class: "card stack" },
    h("div", { class: "chips", role: "radiogroup", "aria-label": "Kind of character" }, builders.map(kind)),
    sentenceForm(
      builder,
      afresh,
      `Describe ${builder.joins === "awards" ? "it" : "them"} in a sentence, or answer the questions below`,
      { id: "sentence", value: character.sentence, oninput },
      button("Fill in the rest", () => fill(builder, character.sentence, { ...character, answers }), { class: "small" }),
      button("Start over", startOver, { class: "small quiet" }),
    ),
  );
}

function result(builder, character, made) {
  const missing = made.fields.filter(isMissing);
  const goTo = (question) => () => {
    if (question.extra) unfolded.add(moreId(question.section));
    redraw(questionId(question));
  };
  const meter = ({ name, spent, total, working }) =>
    h(
      "div",
      { class: "budget", key: name },
      h("strong", `${name}: ${spent} of ${total}`),
      h("div", { class: "bar", vars: { share: spent / (total || 1) } }),
      working && h("small", { class: "hint" }, working),
    );
  const finished = async () => {
    const asked = request(builder);
    const [{ answers }, { sheet, yaml, missing: unanswered }] = [asked, await post("api/workshop/draft", asked)];
    if (unanswered.length)
      throw new Refusal("bad_input", `Answer these first, or press “Fill in the rest”: ${unanswered.join("; ")}.`);
    return { sheet, yaml, origin: { builder: builder.name, answers, item: character.id }, replaces: character.replaces };
  };
  const toAnswer = [
    h("h3", { class: "eyebrow" }, "Still to answer"),
    missing.slice(0, MOST_NAMED).map((question) => button(question.ask, goTo(question), { class: "todo" })),
    missing.length > MOST_NAMED && h("small", { class: "hint" }, `and ${missing.length - MOST_NAMED} more`),
    h(
      "div",
      { class: "row" },
      button("Fill these in for me", () => fill(builder, character.sentence, character), { class: "small", symbol: "die" }),
    ),
  ];
  const unfit = made.fields.filter((question) => refusalsOf(question, made.refused).length).map((question) => question.ask);
  const cautions = [
    ...character.notices,
    unfit.length > 0 && `Some answers did not fit, under: ${unfit.join("; ")}.`,
    ...made.problems,
  ];
  const another =
    character.filled &&
    !character.replaces &&
    button("Try another", () => fill(builder, character.sentence, afresh(builder)), { class: "small quiet", symbol: "die" });
  return [
    h("div", { class: "row" }, h("h2", { class: "grow" }, made.sheet.name ?? awarded(made.sheet) ?? builder.title), another),
    h(
      "div",
      { class: "stack tight", key: "figures", role: "status" },
      made.budgets.map(meter),
      made.notes.map((note) => h("p", { class: "small" }, note)),
      notes("partial", cautions.filter(Boolean)),
    ),
    missing.length > 0 && h("div", { class: "stack tight", key: "missing" }, toAnswer),
    builder.joins === "awards"
      ? awardActions(finished, !missing.length)
      : sheetActions(work.system, builder.joins, finished, { ready: !missing.length, replaces: toReplace(builder.joins, character.replaces) }),
    listing("Suggested, and why", made.reasons.length ? made.reasons : character.reasons),
    sheetView(made.sheet, outline().parts[builder.joins].parts),
  ];
}
