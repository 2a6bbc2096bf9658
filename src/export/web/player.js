// The picture is a paused SMIL animation. The player only sets its clock, which counts pictures.

/** @typedef {{number: string, count: string, caption: string, description: string}} Picture */
/** @typedef {{first: number, seconds: number, lastSeconds: number, rest: number, captionSize: number}} Part */
/** @type {{pictures: Picture[], parts: Part[], play: string, pause: string}} */
const { pictures, parts, ...labels } = given;
const svgs = parts.map((_, index) => find(`main svg:nth-of-type(${index + 1})`, SVGSVGElement));
const menu = find("#menu", HTMLSelectElement);
const scrub = find("#scrub", HTMLInputElement);
const count = find("#count", HTMLElement);
const typed = find("#typed", HTMLInputElement);
const speed = find("#speed", HTMLSelectElement);
const last = pictures.length - 1;
const SMALLEST_CAPTION = 14;
const LONGEST_STEP_SECONDS = 1.5;

// Each picture rests for the share `rest` of its time, and the next move's flight takes the remainder.
let clock = 0;
// Where the clock will stop.
let target = 0;
let playing = false;
let animationFrame = 0;
let addressedAt = 0;
// The part whose caption has been fitted.
let fitted = -1;

/** @param {number} time */
const partAt = (time) => parts.filter(({ first }) => first <= time).length - 1;
/** @param {number} time */
const endsPart = (time) => partAt(time + 1) !== partAt(time);
/** @param {number} time */
const restAt = (time) => (endsPart(time) || reducedMotion.matches ? 1 : parts[partAt(time)].rest);
const isInFlight = () => clock % 1 >= restAt(clock);
// A move in flight already has its caption.
const current = () => (playing ? Math.floor(clock) + Number(isInFlight()) : target);

function draw() {
  const index = current();
  const picture = pictures[index];
  const part = partAt(clock);
  const { first, seconds, rest } = parts[part];
  svgs[part].setCurrentTime(((isInFlight() ? clock : Math.floor(clock) + rest / 2) - first) * seconds);
  svgs.forEach((svg, other) => svg.classList.toggle("off", other !== part));
  menu.selectedIndex = [...menu.options].filter(({ value }) => Number(value) <= part).length - 1;
  if (part !== fitted) fitCaption();
  scrub.value = String(index);
  scrub.ariaValueText = picture.caption;
  count.textContent = picture.count;
  find("#caption", HTMLElement).textContent = picture.caption;
  announce(picture.description);
  document.body.classList.toggle("playing", playing);
  playButton.ariaLabel = playing ? labels.pause : labels.play;
  // Browsers limit how often a page may change its address.
  const isDue = !playing || Date.now() - addressedAt > 400;
  if (isDue && (location.hash || "#" + pictures[0].number) !== "#" + picture.number) {
    addressedAt = Date.now();
    ifAllowed(() => history.replaceState(null, "", "#" + picture.number));
  }
}

/** @param {number} [before] the time of the previous animation frame */
function run(before) {
  cancelAnimationFrame(animationFrame);
  if (clock === target) playing = false;
  draw();
  if (clock === target) return;
  animationFrame = requestAnimationFrame((now) => {
    // A hidden tab gets no frames, and should not leap ahead when it returns.
    const elapsed = Math.min(now - (before ?? now), 250) / 1000;
    const { seconds, lastSeconds } = parts[partAt(clock)];
    const pace = endsPart(clock) ? lastSeconds : seconds;
    const rate = Math.max(Number(speed.value) / pace, playing ? 0 : 1 / LONGEST_STEP_SECONDS);
    clock = clock < target ? Math.min(clock + elapsed * rate, target) : clock - elapsed * rate;
    if (!playing && !isInFlight()) clock = target;
    run(now);
  });
}

/** @param {number} index */
function jumpTo(index) {
  clock = target = Math.min(Math.max(index, 0), last);
  run();
}

/**
 * @param {1 | -1} direction
 * @param {boolean} [isHeld]
 */
function step(direction, isHeld) {
  const from = current();
  jumpTo(from + direction);
  const rest = restAt(Math.min(from, target));
  if (target === from || isHeld || rest === 1) return;
  clock = direction > 0 ? from + rest + 0.001 : from - 0.001;
  run();
}

function toggle() {
  if (playing) {
    target = current();
    if (!isInFlight()) clock = target;
  } else {
    if (target === last) clock = 0;
    target = last;
  }
  playing = !playing;
  run();
}

/**
 * Goes to the picture with this number, or else the nearest before it.
 * @param {string} text
 */
function goTo(text) {
  const digits = text.replace(/\D/g, "");
  if (!digits) return;
  const distance = (/** @type {Picture} */ picture) => BigInt(digits) - BigInt(picture.number);
  const earlier = pictures.filter((picture) => distance(picture) >= 0);
  jumpTo(pictures.indexOf(earlier.reduce((a, b) => (distance(b) < distance(a) ? b : a), earlier[0])));
}

/** @param {number} steps */
function changeSpeed(steps) {
  speed.selectedIndex = Math.min(Math.max(speed.selectedIndex + steps, 0), speed.length - 1);
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else if (document.fullscreenEnabled) document.documentElement.requestFullscreen();
}

// Where the picture's own caption would be too small to read, the page shows it as text.
function fitCaption() {
  fitted = partAt(clock);
  const { captionSize } = parts[fitted];
  const { width, height } = svgs[fitted].viewBox.baseVal;
  const controls = find("nav", HTMLElement).offsetHeight;
  const scale = Math.min(innerWidth / width, (innerHeight - controls) / height);
  const isSmall = captionSize > 0 && captionSize * scale < SMALLEST_CAPTION && innerHeight > 260;
  document.body.classList.toggle("small", isSmall);
}

const playButton = button("play", toggle);
button("first", () => jumpTo(0));
button("back", () => step(-1));
button("forward", () => step(1));
button("last", () => jumpTo(last));
button("full", toggleFullScreen).hidden = !document.fullscreenEnabled;
scrub.oninput = () => jumpTo(Number(scrub.value));
menu.onchange = () => jumpTo(parts[Number(menu.value)].first);
typed.onchange = () => {
  goTo(typed.value);
  typed.value = "";
  typed.blur();
};

onKeys(({ key, repeat, target: focused }) => {
  /** @param {() => void} action */
  const once = (action) => (repeat ? () => {} : action);
  if (key === "PageDown" || key === "PageUp") return () => step(key === "PageUp" ? -1 : 1, repeat);
  if (focused === typed) return undefined;
  const isControl = focused instanceof HTMLButtonElement || focused instanceof HTMLSelectElement;
  if (isControl && (key === " " || key === "Enter")) return repeat ? () => {} : undefined;
  return {
    " ": once(toggle),
    ArrowLeft: () => step(-1, repeat),
    ArrowRight: () => step(1, repeat),
    Home: () => jumpTo(0),
    End: () => jumpTo(last),
    f: once(toggleFullScreen),
    F: once(toggleFullScreen),
    "+": () => changeSpeed(1),
    "=": () => changeSpeed(1),
    "-": () => changeSpeed(-1),
  }[key];
});
addEventListener("hashchange", () => goTo(location.hash));
addEventListener("resize", fitCaption);

scrub.max = String(last);
count.style.minWidth = `min(${pictures[last].count.length}ch, 40%)`;
for (const svg of svgs) svg.pauseAnimations();
goTo(location.hash);
draw();
