"use strict";
// Everything from the server goes into the page as text nodes, never as markup.
const WAIT_MS = 10000, DOUBLE_TAP_MS = 600;
const headers = {
  Authorization: `Bearer ${new URLSearchParams(location.search).get("token")}`,
  "Content-Type": "application/json",
};
const $ = (id) => document.getElementById(id);
let steps = [], at = 0, chosen = "", busy = false;

function say(id, text) {
  $(id).hidden = !text;
  $(id).textContent = text ?? "";
}

async function ask(path, body) {
  say("error", "");
  try {
    const how = body ? { method: "POST", body: JSON.stringify(body) } : {};
    const response = await fetch(path, { headers, signal: AbortSignal.timeout(WAIT_MS), ...how });
    const answer = await response.json();
    if (response.ok) return answer;
    say("error", answer.detail);
  } catch {
    say("error", "That was not saved. Please try again, or ask the researcher.");
  }
}

function choose(answer) {
  chosen = answer;
  for (const button of $("options").children) button.ariaPressed = button.textContent === answer;
  $("next").textContent = answer.trim() ? "Next" : "Skip";
  $("next").classList.toggle("ready", Boolean(answer.trim()));
}

function show() {
  const step = steps[at] ?? { text: "That was the last question.", options: [] }, last = at === steps.length;
  say("place", !last && [step.title, `Question ${at + 1} of ${steps.length}`].filter(Boolean).join(" · "));
  say("instructions", step.instructions);
  $("question").textContent = step.text;
  $("options").replaceChildren(...step.options.map((option) =>
    Object.assign(document.createElement("button"), { textContent: option, onclick: () => choose(option) })));
  $("written").hidden = last || step.options.length > 0;
  choose($("written").value = step.answer ?? "");
  if (last) $("next").textContent = "Finish";
  $("back").style.visibility = at ? "visible" : "hidden";
  $("question").focus();
  scrollTo(0, 0);
}

async function save() {
  if (chosen.length > $("written").dataset.longest) return say("error", "That is too long to save. Please shorten it.");
  const saved = await ask("answer", { step: at, answer: chosen });
  if (saved) steps[at].answer = chosen;
  if (saved?.notice) say("notice", saved.notice);
  return saved;
}

// An unsteady hand taps twice, and the second tap must not skip the next question.
const once = (move) => async () => {
  if (busy) return;
  busy = true;
  await move();
  setTimeout(() => (busy = false), DOUBLE_TAP_MS);
};
$("next").onclick = once(async () => {
  if (at < steps.length) return await save() && show(at++);
  if (!await ask("finish", {})) return;
  $("question").textContent = "Thank you. Your answers are saved.";
  $("moves").hidden = true;
});
$("back").onclick = once(async () => (at === steps.length || !chosen || await save()) && show(at--));
$("written").oninput = () => choose($("written").value);
ask("view").then((view) => {
  steps = view;
  at = Math.max(0, steps.findIndex((step) => step.answer === null));
  show();
});
