// The picture is a paused SMIL animation. The player only sets its clock, which counts pictures.

/**
 * @typedef {{number: string, count: string, flies: boolean, caption: string, description: string,
 *   points: Record<string, number[]> | null}} Picture
 */
/** @typedef {{name: string, box: number[], text: number | null}} View a part of the picture, and its smallest text */
/**
 * @typedef {{first: number, seconds: number, lead: number, lastSeconds: number, rest: number, captionSize: number,
 *   views: View[], title: string | null, opening: string | null, lesson: [string, string, string | null][]}} Part
 */
/** @type {{pictures: Picture[], parts: Part[], play: string, pause: string}} */
const { pictures, parts, ...labels } = given;
const svgs = parts.map((_, index) => find(`main svg:nth-of-type(${index + 1})`, SVGSVGElement));
const menu = find("#menu", HTMLSelectElement);
const scrub = find("#scrub", HTMLInputElement);
const count = find("#count", HTMLElement);
const typed = find("#typed", HTMLInputElement);
const speed = find("#speed", HTMLSelectElement);
const views = find("#views", HTMLElement);
const lesson = find("#lesson", HTMLElement);
const last = pictures.length - 1;
const SMALLEST_CAPTION = 14;
const SMALLEST_PANEL_TEXT = 11.5;
// A window that shows the picture at this scale has room for it whole.
const ROOMY_SCALE = 0.7;
const ZOOMS = [1.8, 1.5, 1.3, 1.15, 1];
const SCROLL_PIXELS = 40;
const LONGEST_STEP_SECONDS = 1.5;

// Each picture rests for the share `rest` of its time, and the next move's flight takes the remainder.
// The first picture of a part rests for `lead` seconds more.
let clock = 0;
// Where the clock will stop.
let target = 0;
let playing = false;
let animationFrame = 0;
let addressedAt = 0;
// The part that the page is laid out for, and whether with the lesson of its last picture.
let fitted = -1;
let hasLesson = false;
// The pictures that the words were last set for, and that a screen reader was last told of.
let told = -1;
let announced = -1;

/** @param {number} time */
const partAt = (time) => parts.filter(({ first }) => first <= time).length - 1;
/** @param {number} time */
const endsPart = (time) => partAt(time + 1) !== partAt(time);
/** @param {number} time */
function restAt(time) {
  const flies = pictures[Math.floor(time) + 1]?.flies && !endsPart(time) && !reducedMotion.matches;
  return flies ? parts[partAt(time)].rest : 1;
}
const isInFlight = () => clock % 1 >= restAt(clock);
// A move in flight has its caption, whichever way it goes.
const shown = () => Math.floor(clock) + Number(isInFlight());
const current = () => (playing ? shown() : target);

/**
 * @param {string} tag
 * @param {string} text
 * @param {string} [className]
 */
const element = (tag, text, className = "") => Object.assign(document.createElement(tag), { textContent: text, className });

/**
 * A call, such as f(1, A, B), stays on one line and in its own direction.
 * @param {string} text
 */
function showCaption(text) {
  const pieces = text.split(/([\p{L}\d_]+\([^()]*\))/u).map((piece, index) => element(index % 2 ? "bdi" : "span", piece));
  find("#caption", HTMLElement).replaceChildren(...pieces);
}

/** @param {number} index */
const lessonAt = (index) => (index === last || endsPart(index) ? parts[partAt(index)].lesson : []);

/**
 * A replay opens by saying that it goes wrong, and ends with why and the fix.
 * @param {number} index
 */
function showLesson(index) {
  const part = parts[partAt(index)];
  const paragraphs = lessonAt(index).map(([kind, words, code]) => {
    const paragraph = element("p", "", kind);
    paragraph.append(...words.split("`").map((piece, at) => (at % 2 ? element("var", piece) : piece)));
    if (code) paragraph.append(" ", element(kind === "fix" ? "code" : "samp", code));
    return paragraph;
  });
  if (index === part.first && part.opening) paragraphs.push(element("p", part.opening, "why"));
  lesson.replaceChildren(...paragraphs);
}

/**
 * Scrolls each panel to its current line, row or node.
 * @param {Picture} picture
 */
function keepInView({ points }) {
  for (const pane of views.querySelectorAll(".pane")) {
    const copy = pane.querySelector("svg");
    const point = points?.[copy?.dataset.name ?? ""];
    if (!copy || !point) continue;
    const [x, y, width, height] = point;
    const box = copy.viewBox.baseVal;
    const scale = copy.clientWidth / box.width;
    // Of a line that is wider than its pane, the start is shown.
    const left = (x - box.x) * scale - Math.max(pane.clientWidth - width * scale, 0) / 2;
    // The top has the headings, so it stays for as long as it can.
    const [top, bottom] = [y, y + height].map((edge) => (edge - box.y) * scale);
    pane.scrollTo(left, bottom <= pane.clientHeight ? 0 : (top + bottom - pane.clientHeight) / 2);
  }
}

/** @param {number} index */
function tell(index) {
  told = index;
  showCaption(pictures[index].caption);
  showLesson(index);
  keepInView(pictures[index]);
}

/** @param {number} index */
function announcePicture(index) {
  const { title, first, opening } = parts[partAt(index)];
  const isNewPart = announced < 0 || partAt(announced) !== partAt(index);
  const { description } = pictures[index];
  // The description already has a function's mistakes.
  const notes = lessonAt(index).map(([, words, code]) => [words.replaceAll("`", ""), code ?? ""]);
  const news = notes.filter(([words]) => !description.includes(words)).map((note) => note.join(" "));
  announced = index;
  announce([isNewPart && title, index === first && opening, description, ...news].filter(Boolean).join("\n"));
}

function draw() {
  const index = shown();
  const picture = pictures[index];
  const part = partAt(clock);
  const { first, seconds, lead, rest } = parts[part];
  if (index !== told) tell(index);
  if (part !== fitted || hasLesson !== lessonAt(index).length > 0) layOut();
  const time = lead + ((isInFlight() ? clock : Math.floor(clock) + rest / 2) - first) * seconds;
  for (const svg of [svgs[part], ...views.querySelectorAll("svg")]) svg.setCurrentTime(time);
  svgs.forEach((svg, other) => svg.classList.toggle("off", other !== part));
  menu.selectedIndex = [...menu.options].filter(({ value }) => Number(value) <= part).length - 1;
  scrub.value = String(index);
  count.textContent = scrub.ariaValueText = picture.count;
  // A step back shows the move that it undoes, which is not where the step ends.
  if (current() !== announced) announcePicture(current());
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
    const { first, seconds, lead, lastSeconds, rest } = parts[partAt(clock)];
    // The very first picture has been in view since before Play.
    const opensPart = first > 0 && clock < first + rest;
    const pace = endsPart(clock) ? lastSeconds : seconds + (opensPart ? lead / rest : 0);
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
 * A whole number in any script's digits, which may be grouped in threes.
 * @param {string} text
 */
function wholeNumber(text) {
  // In Unicode each script's digits are a run of ten.
  /** @type {(code: number) => number} */
  const place = (code) => (/\p{Nd}/u.test(String.fromCodePoint(code - 1)) ? place(code - 1) + 1 : 0);
  const plain = text.trim().replace(/\p{Nd}/gu, (digit) => String(place(digit.codePointAt(0) ?? 1) % 10));
  return /^(\d+|\d{1,3}([,.٬\s]\d{3})+)$/.test(plain) ? BigInt(plain.replace(/\D/g, "")) : undefined;
}

/**
 * Goes to the picture with this number, or else the nearest before it.
 * @param {bigint} number
 */
function goTo(number) {
  const distance = (/** @type {Picture} */ picture) => number - BigInt(picture.number);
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

function followAddress() {
  const number = wholeNumber(location.hash.slice(1));
  if (number === undefined) jumpTo(0);
  else goTo(number);
}

/**
 * A pane with a copy of one part of the picture, and nothing of the others.
 * @param {View} view
 */
function paneOf({ name, box, text }) {
  const copy = /** @type {SVGSVGElement} */ (svgs[fitted].cloneNode(true));
  copy.querySelectorAll(`:scope > :not(.${name})`).forEach((other) => other.remove());
  copy.setAttribute("viewBox", box.join(" "));
  copy.dataset.name = name;
  copy.classList.remove("off");
  copy.ariaHidden = "true";
  const pane = element("div", "", text ? "pane" : "pane scaled");
  const scale = SMALLEST_PANEL_TEXT / (text ?? 1);
  pane.style.cssText = `--width: ${box[2] * scale}px; --ratio: ${box[2] / box[3]}`;
  pane.append(copy);
  return Object.assign(pane, { role: "img", ariaLabel: document.title });
}

/**
 * Shows the panes in one column, or on a wide page in two. A low page has a third, so that the code has its own.
 * @param {View[]} all
 */
function showPanes(all) {
  const { clientWidth: width } = find("#picture", HTMLElement);
  const aspect = width / innerHeight;
  const length = 1 + Number(aspect > 1.2 && all.length > 1) + Number(aspect > 2 && width > 760 && all.length > 3);
  const columns = Array.from({ length }, () => element("div", "", "column"));
  all.forEach((view, index) => columns[index % 2 ? Math.min((index + 1) / 2, length - 1) : 0].append(paneOf(view)));
  views.replaceChildren(...columns);
  views.querySelectorAll("svg").forEach((copy) => copy.pauseAnimations());
  fitPanes();
}

/** @param {Element} pane */
const overflows = (pane) => pane.scrollWidth > pane.clientWidth || pane.scrollHeight > pane.clientHeight + 1;
const scrollers = () => [...document.querySelectorAll(".pane, #lesson, #heading")];

// They are as large as they all fit, and at their smallest they scroll, by the keys too.
function fitPanes() {
  ZOOMS.some((zoom) => {
    views.style.setProperty("--zoom", String(zoom));
    return ![...views.querySelectorAll(".pane")].some(overflows);
  });
  scrollers().forEach((pane) => pane.setAttribute("tabindex", overflows(pane) && !pane.ariaHidden ? "0" : "-1"));
  keepInView(pictures[shown()]);
}

/**
 * Arrows scroll the pane that has the focus. With none, up and down scroll all that overflow.
 * @param {KeyboardEvent} event
 */
function scrollFor({ key, target }) {
  const [x, y] = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] }[key] ?? [0, 0];
  const own = scrollers().filter((pane) => pane === target && (y || pane.scrollWidth > pane.clientWidth));
  const isTaken = target instanceof HTMLSelectElement || target === typed;
  const panes = (own.length || x ? own : scrollers()).filter(overflows);
  if (!(x || y) || isTaken || !panes.length) return undefined;
  return () => panes.forEach((pane) => pane.scrollBy(x * SCROLL_PIXELS, y * SCROLL_PIXELS));
}

// Where its text would be too small, the words are shown as text and the panels one by one.
function layOut() {
  const { classList } = document.body;
  classList.toggle("narrow", innerWidth < (menu.length ? 52 : 39) * parseFloat(getComputedStyle(menu).fontSize));
  fitted = partAt(clock);
  const part = parts[fitted];
  hasLesson = lessonAt(shown()).length > 0;
  classList.toggle("beside", hasLesson && innerHeight < 500 && innerWidth > 1.5 * innerHeight);
  const { width, height } = svgs[fitted].viewBox.baseVal;
  const room = find("#picture", HTMLElement).clientWidth;
  const scale = Math.min(room / width, (innerHeight - playButton.offsetHeight / 0.74) / height);
  const isTiny = (/** @type {View} */ { text }) => text && text * scale < SMALLEST_PANEL_TEXT;
  const isStacked = innerHeight > 200 && scale < ROOMY_SCALE && part.views.some(isTiny);
  classList.toggle("stacked", isStacked);
  classList.toggle("small", part.captionSize > 0 && (isStacked || part.captionSize * scale < SMALLEST_CAPTION));
  find("#heading", HTMLElement).textContent = part.title;
  // The lesson is about the code, and takes the room of the calls.
  const leftOut = hasLesson ? ["title", "calls", "tree"] : ["title"];
  showPanes(part.views.filter(({ name }) => isStacked && !leftOut.includes(name)));
}

/**
 * Closes the menu of rare controls, and gives Space back to the player.
 * @param {HTMLElement} control
 */
function finishChoice(control) {
  const wasOpen = moreButton.ariaExpanded === "true";
  moreButton.ariaExpanded = "false";
  if (wasOpen) moreButton.focus();
  if (wasOpen || control instanceof HTMLSelectElement) chosen = wasOpen ? moreButton : control;
}

function clearTyped() {
  typed.value = "";
  typed.ariaInvalid = "false";
  typed.blur();
}

const moreButton = button("more", () => (moreButton.ariaExpanded = String(moreButton.ariaExpanded !== "true")));
const playButton = button("play", toggle);
button("first", () => jumpTo(0));
button("back", () => step(-1));
button("forward", () => step(1));
button("last", () => jumpTo(last));
button("full", toggleFullScreen).hidden = !document.fullscreenEnabled;
find("#rare", HTMLElement).onclick = ({ target }) => {
  const control = target instanceof Element && target.closest("button");
  if (control) finishChoice(control);
};
speed.onchange = () => finishChoice(speed);
scrub.oninput = () => jumpTo(Number(scrub.value));
menu.onchange = () => {
  jumpTo(parts[Number(menu.value)].first);
  finishChoice(menu);
};
typed.onchange = () => {
  const number = wholeNumber(typed.value);
  typed.ariaInvalid = String(number === undefined && typed.value !== "");
  if (number === undefined) return;
  goTo(number);
  clearTyped();
  finishChoice(typed);
};

onKeys((event) => scrollFor(event) ?? actionFor(event));

/** @param {KeyboardEvent} event */
function actionFor({ key, repeat, target: focused }) {
  /** @param {() => void} action */
  const once = (action) => (repeat ? () => {} : action);
  if (key === "PageDown" || key === "PageUp") return () => step(key === "PageUp" ? -1 : 1, repeat);
  if (focused === typed) return key === "Escape" ? clearTyped : undefined;
  const isControl = focused instanceof HTMLButtonElement || focused instanceof HTMLSelectElement;
  if (isControl && ((key === " " && focused !== chosen) || key === "Enter")) return repeat ? () => {} : undefined;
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
}

new ResizeObserver(fitPanes).observe(views);
addEventListener("hashchange", followAddress);
addEventListener("resize", () => {
  layOut();
  draw();
});

scrub.max = String(last);
count.style.minWidth = `min(${pictures[last].count.length}ch, 40%)`;
for (const svg of svgs) svg.pauseAnimations();
moreButton.ariaExpanded = "false";
followAddress();
