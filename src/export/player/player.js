// The picture is a paused SMIL animation. The player only sets its clock.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T}
 */
function find(selector, kind) {
  const element = document.querySelector(selector);
  if (element instanceof kind) return element;
  throw new Error(`the page has no ${selector}`);
}

const picture = find("main svg", SVGSVGElement);
const playButton = find("#play", HTMLButtonElement);
const scrub = find("#scrub", HTMLInputElement);
const count = find("#count", HTMLSpanElement);
const speed = find("#speed", HTMLSelectElement);
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const last = Number(document.body.dataset.positions) - 1;
const pause = Number(document.body.dataset.pause);
// Every position rests for at least the first fifth of its time.
const MID_REST = 0.1;

// The position, with the share of its time that has passed as the fraction.
let clock = 0;
let animationFrame = 0;

function draw() {
  const position = Math.floor(clock);
  const moving = animationFrame !== 0 && !reducedMotion.matches;
  picture.setCurrentTime(Math.max(moving ? clock : 0, position + MID_REST) * pause);
  scrub.value = String(position);
  count.textContent = `${position} / ${last}`;
  playButton.setAttribute("aria-label", animationFrame ? "Pause" : "Play");
}

/** @param {number} position */
function stopAt(position) {
  cancelAnimationFrame(animationFrame);
  animationFrame = 0;
  clock = Math.min(Math.max(Math.floor(position), 0), last);
  draw();
}

/** @param {number} [before] the time of the previous animation frame */
function run(before) {
  animationFrame = requestAnimationFrame((now) => {
    // A hidden tab gets no frames, and should not leap ahead when it returns.
    const seconds = Math.min(now - (before ?? now), 250) / 1000;
    clock += (seconds * Number(speed.value)) / pause;
    if (clock >= last) stopAt(last);
    else run(now);
  });
  draw();
}

function toggle() {
  if (animationFrame) return stopAt(clock);
  if (clock >= last) clock = 0;
  run();
}

/** @param {number} steps */
function changeSpeed(steps) {
  speed.selectedIndex = Math.min(Math.max(speed.selectedIndex + steps, 0), speed.length - 1);
}

/** @type {Record<string, (() => void) | undefined>} */
const keys = {
  " ": toggle,
  ArrowLeft: () => stopAt(clock - 1),
  ArrowRight: () => stopAt(clock + 1),
  Home: () => stopAt(0),
  End: () => stopAt(last),
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
  "-": () => changeSpeed(-1),
};

addEventListener("keydown", (event) => {
  const action = keys[event.key];
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  // Otherwise a focused control would act on the key as well.
  event.preventDefault();
  action();
});
playButton.onclick = toggle;
find("#back", HTMLButtonElement).onclick = () => stopAt(clock - 1);
find("#forward", HTMLButtonElement).onclick = () => stopAt(clock + 1);
scrub.oninput = () => stopAt(Number(scrub.value));

scrub.max = String(last);
count.style.minWidth = `${2 * String(last).length + 2}ch`;
picture.pauseAnimations();
draw();
