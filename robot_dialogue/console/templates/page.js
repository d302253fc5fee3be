"use strict";
// Everything from the server goes into the page as text nodes, never as markup.
const POLL_MS = 250, LOST_AFTER_MS = 2000, ACTION_WAIT_MS = 4000, BEEP_EVERY_MS = 1000, MOST_ENTRIES = 500;
const EVENTS = {
  pause: "Paused", resume: "Resumed", stop: "Stopped", end: "Ended", note: "Note", say: "Waiting to be said",
  override: "Waiting to be said", not_said: "Not said", visit_over: "The visit is over",
  acknowledge: "Alert acknowledged", refused: "Typed, and refused", alert: "Alert",
  opening: "Opening", opening_cut_off: "Opening, cut off", restarted: "Resumed after a restart",
  delivered: "Alert delivered", not_delivered: "Alert NOT delivered",
  false_alarm: "False alarm", raise_alert: "Alert raised", other_language: "Not English, so danger may be missed",
};
const headers = {
  Authorization: `Bearer ${new URLSearchParams(location.search).get("token")}`,
  "Content-Type": "application/json",
};
const $ = (id) => document.getElementById(id);
const words = (label) => label.replaceAll("_", " ");
const seconds = (ms) => `${(ms / 1000).toFixed(2)} s`;
const rows = new Map(), speaker = new AudioContext();
let view = { page: "", revision: 0, alerts: [] }, lost = false, following = true, scrolledTo = 0;

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children.filter(Boolean));
  return made;
}

const line = (label, text, className = "") =>
  text && element("p", className, element("b", "", label), element("span", "", text));

function turnRow(turn) {
  const typed = turn.origin !== "person", guard = turn.guard ?? [];
  const facts = [
    turn.crisis, ...(turn.topics ?? []), turn.error, turn.interrupted && "interrupted",
    turn.paused && "while paused", turn.standby && "standing by", turn.latency_ms != null && seconds(turn.latency_ms),
  ].filter(Boolean).map(words);
  const changed = !typed && turn.draft && !turn.spoken.includes(turn.draft);
  const row = element(
    "li", "turn",
    element("div", "facts", turn.turn ? `Turn ${turn.turn} · ` : "Opening · ",
      element("b", "", `risk ${words(turn.risk)}`), ["", ...facts].join(" · ")),
    !typed && line("Person", turn.heard || "(not made out)"),
    line(turn.origin === "operator" ? "Typed, and spoken" : "Robot", turn.live ? `${turn.spoken} …` : turn.spoken),
    changed && line("Draft", turn.draft, "draft"),
    line("Guard", guard.join(" "), "guard"),
  );
  row.dataset.risk = turn.risk;
  row.title = (turn.scores ?? []).join("\n");
  return row;
}

const eventRow = (event) => element(
  "li", "event", element("b", "", EVENTS[event.action]),
  element("bdi", "", { alert: words(event.text), raise_alert: words(event.text), refused: `“${event.text}” ${event.why.join(" ")}` }[event.action] ?? event.text),
);

function showEntries(next) {
  if (next.page !== view.page) {
    rows.clear();
    $("entries").replaceChildren();
    $("risk").textContent = $("latency").textContent = "–";
    $("risk").dataset.risk = "none";
  }
  for (const entry of next.entries) {
    const row = entry.action ? eventRow(entry) : turnRow(entry);
    row.hidden = Boolean(entry.gone);
    if (entry.gone) row.replaceChildren();
    rows.has(entry.key) ? rows.get(entry.key).replaceWith(row) : $("entries").append(row);
    rows.set(entry.key, row);
    if (entry.origin === "person") $("risk").textContent = words($("risk").dataset.risk = entry.risk);
    if (entry.latency_ms != null) $("latency").textContent = seconds(entry.latency_ms);
  }
  for (const key of [...rows.keys()].slice(0, -MOST_ENTRIES)) {
    rows.get(key).remove();
    rows.delete(key);
  }
}

const kindOf = (alerts) => alerts.every((alert) => alert.reason === "asked") ? "REQUEST" : "CRISIS";

function alarm(alert) {
  const button = element("button", "", "Acknowledge");
  button.onclick = async () => {
    if (await act({ action: "acknowledge", turn: alert.turn }) || !lost) return;
    // With the robot gone, there is nobody to tell, and the alarm must still be silenced.
    showAlerts(view.alerts = view.alerts.filter((each) => each.turn !== alert.turn));
  };
  const text = `${kindOf([alert])} on turn ${alert.turn}: ${words(alert.summary)}`;
  const banner = element("div", "banner alarm", text, button);
  banner.setAttribute("role", "alert");
  return banner;
}

function showAlerts(alerts) {
  $("alerts").replaceChildren(...alerts.map(alarm));
  document.title = alerts.length ? kindOf(alerts) : "Operator's console";
}

function showRefusal(refusal) {
  $("refusal").hidden = !refusal;
  if (refusal && refusal.id !== view.refusal?.id) {
    $("refused-text").textContent = refusal.text;
    $("refused-why").textContent = refusal.why.join(" ");
    $("sure").checked = false;
    $("override").disabled = true;
  }
}

// A banner or a smaller window takes room from both columns.
function keepInView() {
  if (following) $("talk").scrollTop = scrolledTo = $("talk").scrollHeight - $("talk").clientHeight;
  if (!$("refusal").hidden && !$("side").contains(document.activeElement?.closest("#note"))) {
    $("refusal").scrollIntoView({ block: "nearest" });
  }
}

function banner(id, text) {
  $(id).hidden = !text;
  if (text && $(id).textContent !== text) $(id).textContent = text;
}

function show(next) {
  showEntries(next);
  if (JSON.stringify(next.alerts) !== JSON.stringify(view.alerts)) showAlerts(next.alerts);
  showRefusal(next.refusal);
  banner("problem", next.problem);
  $("title").textContent = next.title;
  $("profile").textContent = next.profile ?? "–";
  $("state").textContent = next.ended ? "no conversation" : next.state;
  $("pause").textContent = next.paused ? "Resume" : "Pause";
  $("pause").classList.toggle("on", next.paused);
  if (next.ended && !view.ended && $("note-text").value) banner("error", "The conversation ended before your note was saved. Copy it from the box.");
  const moved = next.entries.length || next.refusal?.id !== view.refusal?.id;
  view = next;
  if (moved) keepInView();
}

function showConnection(trouble) {
  lost = Boolean(trouble);
  banner("lost", trouble);
  document.body.classList.toggle("lost", lost);
  $("overrules").disabled = lost;
  // A disabled box cannot be copied from, so the note's stays open.
  for (const control of $("controls").querySelectorAll("button:not(#override), #line")) control.disabled = lost || view.ended;
  $("controls").disabled = false;
  if (lost) $("state").textContent = view.ended ? "closed" : "unknown";
}

async function poll() {
  try {
    const query = new URLSearchParams({ page: view.page, after: view.revision });
    const response = await fetch(`view?${query}`, { headers, signal: AbortSignal.timeout(LOST_AFTER_MS) });
    if (response.status === 401) {
      showConnection("CONNECTION LOST. The robot has restarted: open the new address that it printed.");
    } else {
      show(await response.json());
      showConnection(view.stalled && "THE ROBOT IS NOT RESPONDING. Go to the participant.");
    }
  } catch {
    showConnection(view.ended
      ? "The conversation has ended, and the console has closed."
      : "CONNECTION LOST. You will not see alerts, and the robot may still be talking.");
  }
  setTimeout(poll, POLL_MS);
}

async function act(order, path = "action", key = "") {
  banner("error", "");
  try {
    const response = await fetch(path, {
      method: "POST", headers: { ...headers, "Idempotency-Key": key },
      body: JSON.stringify(order), signal: AbortSignal.timeout(ACTION_WAIT_MS),
    });
    if (!response.ok) banner("error", (await response.json()).detail);
    return response.ok;
  } catch {
    banner("error", "The robot has not answered, so that has not reached it yet.");
    return false;
  }
}

// The same words keep their key until they have arrived, so a second tap does nothing more.
const unsent = {};
async function submit(action, field) {
  const text = $(field).value, most = $(field).dataset.longest;
  if ([...text].length > most) return banner("error", `That is ${[...text].length} characters, and the limit is ${most}. Shorten or split it.`);
  if (unsent[action]?.text !== text) unsent[action] = { text, key: crypto.randomUUID() };
  if (!await act({ action, text }, "action", unsent[action].key)) return false;
  if ($(field).value === text) $(field).value = "";
  if (unsent[action]?.text === text) delete unsent[action];
  return true;
}

function beep() {
  $("side").inert = !($("sound").hidden = speaker.state === "running");
  const pitch = view.alerts.length ? 880 : lost && !view.ended ? 220 : 0;
  if (!pitch || speaker.state !== "running") return;
  const tone = new OscillatorNode(speaker, { type: pitch > 220 ? "square" : "sine", frequency: pitch });
  tone.connect(new GainNode(speaker, { gain: 0.4 })).connect(speaker.destination);
  tone.start();
  tone.stop(speaker.currentTime + 0.4);
}

for (const [form, field] of [["say", "line"], ["note", "note-text"]]) {
  $(form).onsubmit = (event) => {
    event.preventDefault();
    submit(form, field);
  };
}
// The page follows the talk until the operator scrolls up, and again once they are at the end.
$("talk").onscroll = ({ target: talk }) => {
  const atTheEnd = talk.scrollHeight - talk.scrollTop - talk.clientHeight < 8;
  following = atTheEnd || (following && talk.scrollTop >= scrolledTo);
  scrolledTo = talk.scrollTop;
};
$("stop").onclick = () => act({ action: "stop" });
$("pause").onclick = () => act({ action: view.paused ? "resume" : "pause" });
function confirmed(dialog, order) {
  $(dialog).returnValue = "";
  $(dialog).onclose = () => $(dialog).returnValue && act(order());
  $(dialog).showModal();
}
// With an alert showing, End is refused at once, with the reason.
$("end").onclick = async () => {
  if ($("note-text").value.trim() && !await submit("note", "note-text")) return;
  view.alerts.length ? act({ action: "end" }) : confirmed("confirm-end", () => ({ action: "end" }));
};
$("false-alarm").onclick = () => confirmed("confirm-false-alarm", () => ({ action: "false_alarm" }));
$("raise-alert").onclick = () => confirmed("choose-alert", () => (
  { action: "raise_alert", crisis: $("crisis").value, third_party: $("third-party").checked }
));
$("sure").onchange = () => ($("override").disabled = !$("sure").checked);
$("override").onclick = () => {
  $("override").disabled = true;
  act({ action: "override", text: view.refusal.text });
};
$("discard").onclick = () => act({}, "discard");
new ResizeObserver(keepInView).observe($("talk"));
addEventListener("beforeunload", (event) => $("note-text").value && event.preventDefault());
// Browsers allow sound only after a click or a key.
for (const gesture of ["click", "keydown"]) addEventListener(gesture, () => speaker.resume());
speaker.onstatechange = beep;
setInterval(beep, BEEP_EVERY_MS);
beep();
poll();
