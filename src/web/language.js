// The choice between English and Korean.

import { button } from './dom.js';
import { english } from './english.js';
import { korean } from './korean.js';

const STORAGE_KEY = 'maxtile-language';

/** @type {(() => void)[]} */
const listeners = [];

/** The wording in use. */
export let words = (storedCode() ?? navigator.language).split('-')[0] === 'ko' ? korean : english;

const toggle = button('#language', () => {
  words = otherLanguage();
  storeCode();
  for (const listener of listeners) listener();
});

/** @param {() => void} render is called now, and whenever the language changes */
export function inEachLanguage(render) {
  listeners.push(render);
  render();
}

function otherLanguage() {
  return words === english ? korean : english;
}

// Browsers that block storage throw on any use of it. The choice then lasts for one visit.
function storedCode() {
  try {
    return localStorage.getItem(STORAGE_KEY);
  } catch {
    return null;
  }
}

function storeCode() {
  try {
    localStorage.setItem(STORAGE_KEY, words.code);
  } catch { /* as above */ }
}

/**
 * @param {string} attribute whose value names one of the labels
 * @param {(element: Element, text: string) => void} apply
 */
function translate(attribute, apply) {
  /** @type {Record<string, string>} */
  const labels = words.labels;
  for (const element of document.querySelectorAll(`[${attribute}]`)) {
    apply(element, labels[element.getAttribute(attribute) ?? '']);
  }
}

inEachLanguage(() => {
  document.documentElement.lang = words.code;
  document.title = `maxtile: ${words.labels.tagline}`;
  toggle.lang = otherLanguage().code;
  toggle.textContent = otherLanguage().name;
  translate('data-text', (element, text) => element.replaceChildren(text));
  translate('data-label', (element, text) => {
    element.setAttribute('aria-label', text);
    if (element.matches('button, select')) element.setAttribute('title', text);
  });
});
