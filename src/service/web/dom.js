// Small helpers for the document. Text reaches it only as text, never as markup.

/** @import { Direction } from './api.js' */

/**
 * The element that index.html must have.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} parent
 */
export function find(selector, type, parent = document) {
  const element = parent.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`no ${type.name} at ${selector}`);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function create(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * @param {string} selector
 * @param {() => void} action
 */
export function button(selector, action) {
  const element = find(selector, HTMLButtonElement);
  element.addEventListener('click', () => action());
  return element;
}

/**
 * Drops the second click of a double click if the first has put another control under the pointer,
 * as it does when it opens or closes a dialog.
 */
export function ignoreStrayClicks() {
  /** @type {Element | null} */
  let first = null;
  document.addEventListener('click', (event) => {
    const control = event.target instanceof Element ? event.target.closest('button') : null;
    if (event.detail <= 1) {
      first = control;
    } else if (control && control !== first) {
      event.preventDefault();
      event.stopPropagation();
    }
  }, { capture: true });
}

/**
 * Puts text in a field. If the user is in it, their next key replaces that text.
 * @param {HTMLInputElement} field
 * @param {string} text
 */
export function fillIn(field, text) {
  if (field.value === text) return;
  field.value = text;
  if (field === document.activeElement) field.select();
}

/**
 * A button with an arrow, and a `.name` to fill in.
 * @param {Direction} direction
 * @param {() => void} action
 */
export function directionButton(direction, action) {
  const template = find('#direction', HTMLTemplateElement);
  const element = find('button', HTMLButtonElement, document.importNode(template.content, true));
  find('svg', SVGElement, element).classList.add(direction);
  element.addEventListener('click', () => action());
  return element;
}

/**
 * Sets an attribute, or removes it if `value` is false.
 * @param {Element} element
 * @param {string} name
 * @param {string | boolean} value
 */
export function setState(element, name, value) {
  if (value === false) element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}

/**
 * Unlike `disabled`, this lets a button keep the keyboard's focus.
 * @param {HTMLButtonElement} element
 * @param {boolean} useless
 */
export function dim(element, useless) {
  setState(element, 'aria-disabled', useless);
}

/** @param {string} text for a screen reader to say */
export function announce(text) {
  find('#announcer', HTMLElement).replaceChildren(create('p', {}, text));
}

/** @param {HTMLElement} element */
export function focusInPlace(element) {
  element.focus({ preventScroll: true });
}

export function prefersStillness() {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/**
 * Leaves equal text alone, so that a screen reader does not say it again.
 * @param {string} selector
 * @param {(Node | string)[]} content
 */
export function write(selector, ...content) {
  const element = find(selector, HTMLElement);
  const next = create('p', {}, ...content);
  if (element.textContent !== next.textContent) element.replaceChildren(...next.childNodes);
}

/**
 * Marks a field as wrong and points a screen reader to the error message, or undoes both.
 * @param {HTMLElement} field
 * @param {boolean} invalid
 */
export function markInvalid(field, invalid) {
  setState(field, 'aria-invalid', invalid);
  setState(field, 'aria-describedby', invalid && 'problem');
}
