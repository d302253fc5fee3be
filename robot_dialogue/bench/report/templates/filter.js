const form = document.getElementById("filters");
const list = document.getElementById("list");
const asRun = [...list.children].map((node) => [node, node.textContent.toLowerCase()]);
const worstFirst = [...asRun].sort(([a], [b]) => b.dataset.badness - a.dataset.badness);
const fields = [...form.elements].filter((field) => field.name);
const PREFIX = "#turns?";
let order = asRun;

const chosen = () => fields.filter((field) => field.value).map((field) => [field.name, field.value]);

function fits([node, text], [name, value]) {
  if (name === "words") return text.includes(value.toLowerCase());
  return name === "with" ? node.dataset.with.split(" ").includes(value) : node.dataset[name] === value;
}

function filter() {
  const wanted = chosen().filter(([name]) => name !== "order");
  const ordered = form.elements.order.value ? asRun : worstFirst;
  if (ordered !== order) for (const [node] of (order = ordered)) list.append(node);
  for (const turn of asRun) turn[0].hidden = !wanted.every((each) => fits(turn, each));
  const count = `${asRun.filter(([node]) => !node.hidden).length} of ${asRun.length} turns`;
  list.classList.toggle("filtered", wanted.length > 0);
  form.querySelector("output").textContent = count;
  document.getElementById("printed").textContent = wanted.length
    ? `Filtered to ${count}: ${wanted.map((pair) => pair.join(" ").replaceAll("_", " ")).join("; ")}.`
    : "Only the turns with a failure are printed.";
}

// The address holds the filters, so that Back, a reload and a link all show what the form says.
function followAddress() {
  if (location.hash.startsWith(PREFIX)) {
    const given = new URLSearchParams(location.hash.slice(PREFIX.length));
    for (const field of fields) {
      field.value = given.get(field.name) ?? "";
      if (field.selectedIndex < 0) field.value = "";
    }
    document.getElementById("turns").scrollIntoView();
  }
  filter();
}

form.addEventListener("input", () => {
  history.replaceState(null, "", PREFIX + new URLSearchParams(chosen()));
  filter();
});
form.addEventListener("submit", (event) => event.preventDefault());
addEventListener("hashchange", followAddress);
addEventListener("pageshow", followAddress);
