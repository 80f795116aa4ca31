// Starts the page. state.js says how it works; each part of the screen draws itself from the state.

import { restore } from './address.js';
import './bar.js';
import { find } from './dom.js';
import './edit.js';
import './editor.js';
import './form.js';
import './pad.js';
import './paste.js';
import './result.js';
import { restoreSettings } from './settings.js';
import './share.js';
import { start } from './state.js';
import './status.js';
import './transport.js';
import './viewer.js';

find('main', HTMLElement).hidden = false;
restoreSettings();
restore();
start();
