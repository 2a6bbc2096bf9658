// The game. Its rules, hints, words and picture all come from the library. Pegs count from 0.

/** @typedef {[number, number]} Pair a move's pegs, or a point */
/** @typedef {[number, number, number, string][]} Forms modulus, least, most and text, narrowest first */
/**
 * @type {{start: number[], goal: number[], allowed: boolean[][], fewest: number | null, isProven: boolean,
 *   hints: string | null, header: string, rule: string, labels: string[],
 *   names: string[], carries: string[][],
 *   words: Record<string, Forms>, pegXs: number[], pitch: number, rodTop: number,
 *   floor: number}}
 */
const game = given;
const svg = find("main svg", SVGSVGElement);
const message = find("#message", HTMLElement);
const pegButtons = game.names.map((_, peg) => find(`#peg-${peg + 1}`, HTMLButtonElement));
const list = find("#list", HTMLTextAreaElement);
// A page without help takes up no game that had it.
const storageKey = `log ${location.pathname} ${game.header}${game.hints ? "" : " unaided"}`;
const hints = game.hints && "DecompressionStream" in window ? await inflate(game.hints) : null;
// A pointer that strays less than this has only tapped.
const DRAG_PIXELS = 24;
// How far a lifted disk is from the foot of its peg.
const above = game.rodTop - game.floor - game.pitch / 2;

// All that she has done, which is the only saved state. A move is its pegs' two digits.
let log = "";
const [UNDO, RESTART, HELP] = ["u", "r", "h"];

/** @typedef {{disk: number, pegs: Pair, isStruck?: boolean}} Line a move in her list */
/** @typedef {{position: number[], lines: Line[], standing: Line[], before?: Round}} Round */
/**
 * `position` has the peg of each disk, from the smallest. `standing` can still be taken back, and
 * `before` is what Restart took away.
 * @param {Round} [before]
 * @returns {Round}
 */
const newRound = (before) => ({ position: [...game.start], lines: [], standing: [], before });
// It follows from the log.
let round = newRound();
/** @type {number | undefined} the peg whose top disk is in the hand */
let lifted;
/** @type {{x: number, y: number, disk: number, isDrag: boolean} | undefined} */
let press;
let finishing = 0;
// Disks take their first places without flying.
let hasBegun = false;

/** @param {string} base64 */
async function inflate(base64) {
  const bytes = Uint8Array.from(atob(base64), (sign) => sign.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
function say(key, values = {}) {
  const n = Number(values.n ?? 0);
  const form = game.words[key].find(([modulus, least, most]) => n % modulus >= least && n % modulus <= most);
  return (form?.[3] ?? "").replace(/\0(\w+)\0/g, (_, name) => String(values[name]));
}

/** @param {number} peg @returns {number} its top disk, or 0 */
const topOf = (peg) => round.position.indexOf(peg) + 1;
/** @param {number} peg @returns {number[]} its disks, from the bottom */
const disksOn = (peg) => round.position.flatMap((on, index) => (on === peg ? [index + 1] : [])).reverse();
const isHelped = () => log.includes(HELP);
const moveCount = () => round.lines.filter((line) => !line.isStruck).length;
const isSolved = () => round.position.every((peg, disk) => peg === game.goal[disk]);
/** @param {number} disk @param {Pair} move */
const carry = (disk, [from, to]) => game.carries[from][to].replace("\0", say("disk", { disk }));

/** @param {number} peg */
function holding(peg) {
  const disks = disksOn(peg);
  const values = { n: disks.length, peg: game.names[peg], disks: disks.join(say("comma")) };
  return say(disks.length ? "holds" : "empty-peg", values);
}

/** @param {Pair} move @returns {string | undefined} the rule that it breaks */
function fault([from, to]) {
  const [disk, below] = [topOf(from), topOf(to)];
  if (!disk) return say("empty-peg", { peg: game.names[from] });
  if (!game.allowed[from][to]) {
    return `${say("sentence", { text: say("not-allowed", { from: game.names[from], to: game.names[to] }) })} ${game.rule}`;
  }
  return below && below < disk ? say("on-smaller", { disk, below }) : undefined;
}

/** @returns {Pair | undefined} */
function bestMove() {
  const number = round.position.reduceRight((sum, peg) => sum * game.names.length + peg, 0);
  return hints && hints[number] ? [hints[number] >> 3, hints[number] & 7] : undefined;
}

/**
 * Every disk is drawn at the foot of the first peg, and shifted from there.
 * @param {number} disk
 * @param {Pair} point
 * @param {boolean} [flies]
 */
function place(disk, [x, y], flies) {
  const element = find(`#disk-${disk}`, SVGGElement);
  const offset = (/** @type {Pair} */ [across, down]) => `translate(${across}px, ${down}px)`;
  const { e: oldX, f: oldY } = new DOMMatrix(element.style.transform);
  element.style.transform = offset([x, y]);
  const rod = element.querySelector(".hanoi-rod");
  rod?.classList.toggle("off", y <= above || !game.pegXs.includes(x + game.pegXs[0]));
  if (!flies || reducedMotion.matches || Math.hypot(x - oldX, y - oldY) < 1) return;
  // The piece of rod in its hole does not fly with it.
  rod?.animate({ opacity: [0, 0] }, Math.abs(x - oldX) < 1 ? 130 : 350);
  /** @type {Pair[]} */
  const way = Math.abs(x - oldX) < 1 ? [] : [[oldX, above], [x, above]];
  element.animate({ transform: [offset([oldX, oldY]), ...way.map(offset), offset([x, y])] }, 130 + 110 * way.length);
}

/**
 * An arrow between the tops of two pegs, which is higher the further it goes.
 * @param {Pair} move
 * @param {string} kind
 */
function drawArrow([from, to], kind) {
  const [span, side] = [Math.abs(to - from), Math.sign(to - from)];
  const y = game.rodTop + (span > 1 ? -12 : 30 - 20 * side);
  const [left, right] = [game.pegXs[from] + 40 * side, game.pegXs[to] - 40 * side];
  const arrow = document.createElementNS("http://www.w3.org/2000/svg", "path");
  const rise = span > 1 ? Math.min(y, 90) : 0;
  const head = `m${-20 * side} -16 l${20 * side} 16 l${-20 * side} 14`;
  arrow.setAttribute("d", `M${left} ${y} Q${(left + right) / 2} ${y - rise} ${right} ${y} ${head}`);
  arrow.classList.add(kind);
  svg.append(arrow);
}

/** @param {number[]} pegs @param {number} index @returns {Pair} where a disk of a position rests */
const restingPlace = (pegs, index) => [
  game.pegXs[pegs[index]] - game.pegXs[0],
  -pegs.slice(index + 1).filter((peg) => peg === pegs[index]).length * game.pitch,
];

// Between towers, a faint copy of each disk stands where it must go. Any other goal would hide
// behind the real disks, so it has a small board of its own.
function drawGoal() {
  const isTower = (/** @type {number[]} */ pegs) => new Set(pegs).size === 1;
  const board = isTower(game.start) && isTower(game.goal) ? svg : /** @type {SVGSVGElement} */ (svg.cloneNode(true));
  const disks = [...board.querySelectorAll("g[id^=disk-]")];
  const goal = document.createElementNS("http://www.w3.org/2000/svg", "g");
  goal.classList.add("goal");
  disks[0].before(goal);
  game.goal.forEach((_, index) => {
    const copy = /** @type {SVGGElement} */ (find(`#disk-${index + 1}`, SVGGElement).cloneNode(true));
    copy.removeAttribute("id");
    copy.style.transform = `translate(${restingPlace(game.goal, index).join("px, ")}px)`;
    goal.prepend(copy);
  });
  if (board === svg) return;
  [...disks, ...board.querySelectorAll("defs, title, desc")].forEach((part) => part.remove());
  const { width, height } = svg.viewBox.baseVal;
  const tallest = Math.max(...game.goal.map((peg) => game.goal.filter((other) => other === peg).length));
  const top = game.floor - (tallest + 0.4) * game.pitch;
  board.setAttribute("viewBox", `0 ${top} ${width} ${height - top}`);
  board.ariaHidden = "true";
  find("#goal", HTMLElement).after(board);
}

// Arrows show any special rule.
function drawRule() {
  if (!game.rule) return;
  game.allowed.forEach((row, from) => row.forEach((may, to) => may && from !== to && drawArrow([from, to], "link")));
}

/**
 * @param {string} text
 * @param {"refused" | "solved" | ""} [mood]
 */
function show(text, mood = "") {
  round.position.forEach((peg, index) => {
    const [x, y] = restingPlace(round.position, index);
    const isLifted = peg === lifted && index + 1 === topOf(peg);
    place(index + 1, [x, isLifted ? above : y], hasBegun);
  });
  pegButtons.forEach((element, peg) => {
    element.ariaLabel = holding(peg);
    element.ariaPressed = String(peg === lifted);
  });
  svg.querySelector(".way")?.remove();
  const score = [say("made", { moves: moveCount() })];
  if (game.fewest !== null) score.push(say("fewest", { fewest: game.fewest }));
  find("#score", HTMLElement).textContent = score.join(" · ");
  undoButton.ariaDisabled = String(!round.standing.length && !round.before);
  hintButton.ariaDisabled = finishButton.ariaDisabled = String(isSolved());
  if (list.offsetParent) list.value = savedText();
  message.textContent = text;
  message.className = mood;
  const state = mood === "solved" ? score : game.names.map((_, peg) => holding(peg));
  const news = [text, ...state].join(say("semicolon"));
  // A move that is refused again is news again.
  if (!finishing && (mood === "refused" || news !== find("#live", HTMLElement).textContent)) announce(news);
}

/**
 * Changes the round by one entry of the log.
 * @param {string} entry
 * @returns {Line | undefined} the move that this made
 */
function apply(entry) {
  if (entry === RESTART && round.lines.length) round = newRound(round);
  if (entry === UNDO) return takeBack();
  const pegs = /** @type {Pair} */ ([...entry].map(Number));
  if (pegs.length < 2 || !pegs.every((peg) => peg in game.names) || fault(pegs)) return undefined;
  const line = shift(pegs);
  round.lines.push(line);
  round.standing.push(line);
  return line;
}

/** @param {Pair} pegs @returns {Line} */
function shift(pegs) {
  const disk = topOf(pegs[0]);
  round.position[disk - 1] = pegs[1];
  return { disk, pegs };
}

// A take-back is a move too. Where the rules forbid that, the list marks the move as undone.
function takeBack() {
  const made = round.standing.pop();
  if (!made) {
    round = round.before ?? round;
    return undefined;
  }
  const back = shift([made.pegs[1], made.pegs[0]]);
  if (game.allowed[back.pegs[0]][back.pegs[1]]) round.lines.push(back);
  else made.isStruck = true;
  return back;
}

// Takes up what another tab has done, so that this one writes no older game over it.
function catchUp() {
  const stored = ifAllowed(() => localStorage.getItem(storageKey));
  if (!stored || log.startsWith(stored)) return;
  [log, round] = [stored, newRound()];
  log.match(/\d\d|./g)?.forEach(apply);
}

/** @param {string} entry @returns {string} the words for the move that it made */
function record(entry) {
  log += entry;
  const line = apply(entry);
  return line ? carry(line.disk, line.pegs) : "";
}

/**
 * Does something to the latest game, and saves it.
 * @param {() => void} action
 */
function act(action) {
  catchUp();
  action();
  if (log) ifAllowed(() => localStorage.setItem(storageKey, log));
}

/** @param {string} text what to show, unless the puzzle is solved */
function showProgress(text) {
  if (!isSolved()) return show(text);
  const extra = moveCount() - (game.fewest ?? NaN);
  const comparison = extra > 0 ? say("extra", { extra: say("moves", { n: extra }) }) : say(game.isProven ? "best" : "best-known");
  const solved = say("sentence", { text: say("solved") });
  const isCompared = game.fewest !== null && (extra > 0 || moveCount() === round.lines.length);
  show([solved, isCompared && comparison, isHelped() && say("helped")].filter(Boolean).join(" "), "solved");
}

// Whatever the student does takes over from "finish it for me".
function letGo() {
  clearTimeout(finishing);
  const peg = lifted;
  [lifted, finishing] = [undefined, 0];
  return peg;
}

function putDown() {
  letGo();
  press = undefined;
  showProgress(say("how-to-play"));
}

/** @param {number} peg */
function choose(peg) {
  const from = letGo();
  if (from === undefined && topOf(peg)) {
    lifted = peg;
    return show(say("lifted", { disk: topOf(peg), peg: game.names[peg] }));
  }
  if (from === peg) return showProgress(say("how-to-play"));
  const reason = fault([from ?? peg, peg]);
  if (from !== undefined && !reason) return act(() => showProgress(record(`${from}${peg}`)));
  show(say("detail", { subject: say("illegal", { move: moveCount() + 1 }), detail: reason ?? "" }), "refused");
}

function undo() {
  letGo();
  const detail = record(UNDO);
  showProgress(detail ? say("detail", { subject: say("undo"), detail }) : say("how-to-play"));
}

function restart() {
  record(RESTART);
  putDown();
}

function hint() {
  const best = bestMove();
  if (!best) return;
  letGo();
  record(HELP);
  show(say("detail", { subject: say("hint"), detail: carry(topOf(best[0]), best) }));
  drawArrow(best, "way");
}

// It takes about half a minute at the most.
function finish() {
  if (!bestMove()) return;
  letGo();
  if (!isHelped()) record(HELP);
  const pause = Math.min(450, 30000 / (game.fewest ?? 1));
  let text = "";
  for (let time = 0, best; time < 30 && (best = bestMove()); time += pause) text = record(best.join(""));
  if (bestMove()) finishing = setTimeout(act, Math.max(pause, 30), finish);
  showProgress(text);
}

function savedText() {
  const words = (/** @type {Line} */ { disk, pegs: [from, to], isStruck }) =>
    `${isStruck ? "# Undone: " : ""}Move disk ${disk} from peg ${from + 1} to peg ${to + 1}`;
  const remark = isHelped() ? ["# Hint or Finish was used"] : [];
  return [game.header, ...round.lines.map(words), `Total moves: ${moveCount()}`, ...remark, ""].join("\n");
}

function save() {
  const text = savedText();
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = "hanoi.moves";
  link.click();
  // A sandboxed frame drops a download in silence.
  if (self === top) return;
  find("label", HTMLLabelElement).hidden = false;
  list.value = text;
  list.focus({ preventScroll: true });
  list.select();
  list.scrollIntoView({ block: "nearest" });
}

/** @param {PointerEvent} event */
const pointOf = (event) => new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM()?.inverse());

/** @param {PointerEvent} event @returns {number | undefined} the nearest peg, unless the board is far */
function pegAt(event) {
  const [{ x, y }, column] = [pointOf(event), game.pegXs[1] - game.pegXs[0]];
  const distances = game.pegXs.map((pegX) => Math.abs(pegX - x));
  const isNear = Math.min(...distances) < column && y > -column / 2 && y < game.floor + column;
  return isNear ? distances.indexOf(Math.min(...distances)) : undefined;
}

/** @param {PointerEvent} event @param {number} peg @returns {number} the disk there, or 0 */
function diskAt(event, peg) {
  const level = Math.floor((game.floor - pointOf(event).y) / game.pitch);
  return disksOn(peg)[level] ?? 0;
}

pegButtons.forEach((element, peg) => {
  element.onpointerdown = (event) => {
    // A second finger makes it a pinch.
    if (!event.isPrimary || event.button) return putDown();
    press = { x: event.clientX, y: event.clientY, disk: diskAt(event, peg), isDrag: false };
    element.setPointerCapture(event.pointerId);
  };
  element.onpointermove = (event) => {
    if (!press || !topOf(peg)) return;
    // With another disk in the hand, a slip that begins on no disk and stays on its peg is a tap.
    if ((lifted ?? peg) !== peg && !press.disk && pegAt(event) === peg) return;
    if (!press.isDrag && Math.hypot(event.clientX - press.x, event.clientY - press.y) > DRAG_PIXELS) {
      letGo();
      if (press.disk > topOf(peg)) {
        press = undefined;
        return show(say("only-top"), "refused");
      }
      press.isDrag = true;
      choose(peg);
      document.getAnimations().forEach((animation) => animation.finish());
    }
    const { x, y } = pointOf(event);
    if (press.isDrag) place(topOf(peg), [x - game.pegXs[0], y - game.floor + game.pitch / 2]);
  };
  element.onpointerup = (event) => {
    if (!press) return;
    const end = pegAt(event);
    if (end === undefined) putDown();
    else choose(press.isDrag ? end : peg);
    press = undefined;
  };
  // The page has begun to scroll.
  element.onpointercancel = () => (press?.isDrag ? putDown() : (press = undefined));
  // A finger on a top disk may lift it straight up. Anywhere else it scrolls.
  const holdsDisk = (/** @type {TouchEvent} */ event) => event.touches.length === 1 && topOf(peg) && press?.disk === topOf(peg);
  element.addEventListener("touchmove", (event) => holdsDisk(event) && event.preventDefault(), { passive: false });
  // A key or a screen reader clicks with no pointer.
  element.onclick = (event) => event.detail || choose(peg);
});

const [undoButton, hintButton, finishButton] = Object.entries({ undo, hint, finish, restart, save }).map(([id, action]) =>
  button(id, () => act(action)),
);
hintButton.hidden = finishButton.hidden = !hints;
onKeys(({ key, code, repeat }) => {
  if (key === "Escape") return putDown;
  const labelled = game.labels.findIndex((label) => label.toLowerCase() === key.toLowerCase());
  const peg = labelled >= 0 ? labelled : Number(code.match(/^(?:Digit|Numpad)(\d)$/)?.[1] ?? key) - 1;
  return peg in pegButtons && !repeat ? () => choose(peg) : undefined;
});
addEventListener("storage", ({ key }) => key === storageKey && act(putDown));

drawGoal();
drawRule();
act(putDown);
hasBegun = true;
