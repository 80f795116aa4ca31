// The choice between English and Korean.

import { button } from './dom.js';
import { english } from './english.js';
import { korean } from './korean.js';
import { draw, react, state, update } from './state.js';

/** The wording in use. */
export let words = english;

const toggle = button('#language', () => update({ language: otherLanguage().code }));

function otherLanguage() {
  return words === english ? korean : english;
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

react(({ language }) => [language], () => {
  words = state.language === korean.code ? korean : english;
});

draw(() => [], () => {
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
