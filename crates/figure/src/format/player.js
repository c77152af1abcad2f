const element = (id) => document.getElementById(id);
const figure = document.querySelector("main svg");
const slider = element("slider");
const frames = element("frames").content;
const captions = [...frames.querySelectorAll("li")];
const overlays = [...frames.querySelectorAll("[data-frames]")].map((holder) => ({
  group: holder.firstElementChild,
  runs: holder.dataset.frames.split(",").map((run) => run.split("-").map(Number)),
}));
const backdrop = [...figure.querySelectorAll(":scope > :not(g)")];

function show(wanted) {
  // The slider keeps the number in range.
  slider.value = wanted;
  const number = slider.valueAsNumber;
  const isShown = ({ runs }) => runs.some(([first, last]) => first <= number && number <= last);
  figure.replaceChildren(...backdrop, ...overlays.filter(isShown).map(({ group }) => group));
  const caption = captions[number - 1].textContent;
  figure.querySelector("desc").textContent = caption;
  element("caption").textContent = caption;
  element("counter").value = `${number} / ${captions.length}`;
}

const move = (steps) => show(slider.valueAsNumber + steps);

// A presenter's remote sends PageUp and PageDown.
const keys = {
  ArrowRight: 1,
  ArrowDown: 1,
  PageDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageUp: -1,
  End: captions.length,
  Home: -captions.length,
};

document.addEventListener("keydown", (event) => {
  if (event.key in keys && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    move(keys[event.key]);
  }
});
slider.addEventListener("input", () => move(0));
element("back").addEventListener("click", () => move(-1));
element("forward").addEventListener("click", () => move(1));
move(0);
