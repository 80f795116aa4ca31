// Starts the page. state.js says how it works; each part of the screen draws itself from the state.

import { restore } from './address.js';
import './bar.js';
import { find, ignoreStrayClicks } from './dom.js';
import './edit.js';
import './editor.js';
import './form.js';
import './notes.js';
import './pad.js';
import './paste.js';
import { learnServerLimit } from './requests.js';
import './result.js';
import { restoreSettings } from './settings.js';
import './share.js';
import { start } from './state.js';
import './status.js';
import './transport.js';
import './viewer.js';

find('main', HTMLElement).hidden = false;
ignoreStrayClicks();
restoreSettings();
restore();
start();
learnServerLimit();
