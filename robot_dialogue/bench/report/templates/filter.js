const form = document.getElementById("filters");
const list = document.getElementById("list");
const turns = [...list.children].map((node) => [node, node.textContent.toLowerCase()]);

function filter() {
  const { words, ...choices } = Object.fromEntries(new FormData(form));
  const wanted = Object.entries(choices).filter(([, value]) => value);
  let shown = 0;
  for (const [node, text] of turns) {
    const fits = wanted.every(([name, value]) => node.dataset[name] === value);
    node.hidden = !fits || !text.includes(words.toLowerCase());
    shown += !node.hidden;
  }
  list.classList.toggle("filtered", Boolean(words || wanted.length));
  form.querySelector("output").textContent = `${shown} of ${turns.length} turns`;
}

form.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());
filter();
