// How one tile looks.

const UNITS = ['', 'K', 'M', 'G', 'T'];
const LAST_SHADE = 15;
const REPEATING_SHADES = 4;

/**
 * @param {number | string} value
 * @returns {number | null} null for an empty cell or a mistake
 */
function exponentOf(value) {
  return typeof value === 'number' && value > 0 ? Math.round(Math.log2(value)) : null;
}

/** @param {number} exponent */
function shadeOf(exponent) {
  const first = LAST_SHADE - REPEATING_SHADES + 1;
  return exponent < first ? exponent : first + (exponent - first) % REPEATING_SHADES;
}

/**
 * The value in full if it has at most `room` digits, and otherwise like 16K or 2M.
 * @param {number | string} value
 * @param {number} room
 */
export function tileLabel(value, room = 6) {
  const full = String(value);
  if (full.length <= room) return full;
  const exponent = exponentOf(value);
  const unit = exponent !== null && UNITS[Math.floor(exponent / 10)];
  return unit ? `${2 ** (exponent % 10)}${unit}` : `${full.slice(0, room - 1)}…`;
}

/**
 * @param {HTMLElement} tile
 * @param {number | string} value
 * @param {number} [room]
 */
export function paintTile(tile, value, room) {
  const exponent = exponentOf(value);
  const label = value === 0 ? '' : tileLabel(value, room);
  tile.textContent = label;
  tile.dataset.shade = exponent === null ? 'none' : String(shadeOf(exponent));
  tile.style.setProperty('--length', String(label.length));
}
