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
    // Space would work a clicked button again.
    if (event.detail) element.blur();
    action();
  };
  return element;
}

/**
 * Tells a screen reader.
 * @param {string} text
 */
function announce(text) {
  const live = find("#live", HTMLElement);
  if (live.textContent !== text) live.textContent = text;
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
  addEventListener("keydown", (event) => {
    const action = event.ctrlKey || event.metaKey || event.altKey ? undefined : actionFor(event);
    if (!action) return;
    // Otherwise a focused control would act on the key as well.
    event.preventDefault();
    action();
  });
}

const given = JSON.parse(find("#data", HTMLScriptElement).text);
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
document.body.classList.add("scripted");

