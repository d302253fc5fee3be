"use strict";
const POLL_MS = 100, LOST_AFTER_MS = 2000, LARGEST_VMIN = 9, SMALLEST_VMIN = 6.5;
const SMILE = { happy: 34, curious: 5, concerned: -9 };
const STATUS = {
  listening: "Listening", standby: "Say hello to talk", paused: "Resting",
  fault: "Something is wrong. Please tell someone.", away: "I'm switched off",
};
const headers = { Authorization: `Bearer ${new URLSearchParams(location.search).get("token")}` };
const $ = (id) => document.getElementById(id), shown = document.body.dataset;
let view = { captions: [], lips: [], nods: null }, lipsAt = 0, curve = 0, open = 0;

// An earlier sentence goes before the words get small, and the present one always fits.
function caption(sentences) {
  const box = $("captions");
  const unbroken = sentences.map((text) => text.replace(/(?<=\d) (?=\d)/g, "\u00a0"));  // A phone number stays on one line.
  box.replaceChildren(...unbroken.map((text) => Object.assign(document.createElement("p"), { textContent: text })));
  for (let size = LARGEST_VMIN; size > 2; size -= 0.5) {
    box.style.fontSize = `${size}vmin`;
    if (box.scrollHeight <= box.clientHeight) return;
    if (size <= SMALLEST_VMIN && sentences.length > 1) return caption(sentences.slice(1));
  }
}

function show(next) {
  Object.assign(shown, { activity: next.activity, expression: next.expression });
  $("status").textContent = STATUS[next.activity] ?? "";
  if (String(next.captions) !== String(view.captions)) caption(next.captions);
  if (view.nods !== null && next.nods > view.nods) {
    $("head").animate({ translate: ["0 0", "0 5%", "0 0"] }, { duration: 600, easing: "ease-in-out" });
  }
  lipsAt = performance.now() + next.lips_in_ms;
  view = next;
}

async function poll() {
  try {
    const response = await fetch("view", { headers, signal: AbortSignal.timeout(LOST_AFTER_MS) });
    if (!response.ok) throw new Error();
    show(await response.json());
  } catch {
    show({ activity: "away", expression: "neutral", captions: [], lips: [], nods: null });
  }
  setTimeout(poll, POLL_MS);
}

function draw(now) {
  open += ((view.lips[Math.floor((now - lipsAt) / shown.lipsStep)] ?? 0) - open) / 2;
  curve += ((SMILE[shown.expression] ?? 0) - curve) / 6;
  const [upper, lower] = [-1, 1].map((side) => (180 + curve + side * open * 30).toFixed(1));
  const path = `M150 180Q200 ${upper} 250 180Q200 ${lower} 150 180Z`;
  if ($("mouth").getAttribute("d") !== path) $("mouth").setAttribute("d", path);
  requestAnimationFrame(draw);
}

addEventListener("resize", () => caption(view.captions));
requestAnimationFrame(draw);
poll();
