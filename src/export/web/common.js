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

/**
 * @param {string} id
 * @param {() => void} action
 */
function button(id, action) {
  const element = find(`#${id}`, HTMLButtonElement);
  element.onclick = (event) => {
    chosen = event.detail ? element : undefined;
    action();
  };
  return element;
}

/**
 * Tells a screen reader. A new node is read out even if its text is the last one's.
 * @param {string} text
 */
function announce(text) {
  find("#live", HTMLElement).replaceChildren(Object.assign(document.createElement("span"), { textContent: text }));
}

/**
 * Browsers refuse some things in a sandboxed frame or a private window. The page does without.
 * @template T
 * @param {() => T} action
 */
function ifAllowed(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** @param {(event: KeyboardEvent) => (() => void) | undefined} actionFor */
function onKeys(actionFor) {
  const isIdleSpace = (/** @type {KeyboardEvent} */ { key, target }) => key === " " && target === chosen;
  addEventListener("keydown", (event) => {
    const action = event.ctrlKey || event.metaKey || event.altKey ? undefined : actionFor(event);
    // Otherwise a focused control would act on the key as well.
    if (action || isIdleSpace(event)) event.preventDefault();
    action?.();
  });
  addEventListener("keyup", (event) => isIdleSpace(event) && event.preventDefault());
  addEventListener("focusin", ({ target }) => target === chosen || (chosen = undefined));
}

/**
 * The control that was last clicked or chosen from. It keeps the focus, which is a screen reader's
 * place, but Space does not work it again.
 * @type {HTMLElement | undefined}
 */
let chosen;
const given = JSON.parse(find("#data", HTMLScriptElement).text);
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
document.body.classList.add("scripted");

