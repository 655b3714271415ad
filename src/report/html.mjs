// The filters and keys of the page that html.c writes.

const findings = [...document.querySelectorAll('details')].filter((each) => each.matches('.finding'));
const boxes = [...document.querySelectorAll('input')].filter((each) => each.type === 'checkbox');
const search = [...document.querySelectorAll('input')].find((each) => each.type === 'search');

/**
 * The finding that the keys start from.
 * @type {HTMLDetailsElement | undefined}
 */
let current;

function filter() {
  const hiddenRules = new Set(boxes.filter((box) => !box.checked).map((box) => box.value));
  const words = (search?.value ?? '').toLowerCase().split(/\s+/);
  for (const finding of findings) {
    const text = (finding.firstElementChild?.textContent ?? '').toLowerCase();
    finding.hidden = hiddenRules.has(finding.dataset.rule ?? '') || !words.every((word) => text.includes(word));
  }
  for (const section of document.querySelectorAll('.level'))
    section.toggleAttribute('hidden', !section.querySelector('.finding:not([hidden])'));
  const count = findings.filter((finding) => !finding.hidden).length;
  document.querySelector('output')?.replaceChildren(`${count} of ${findings.length} shown`);
}

/** @param {Element | null} element */
function findingOf(element) {
  return findings.find((finding) => finding.contains(element));
}

// A link to a finding opens it, so that the address can be shared.
function reveal() {
  const target = document.getElementById(location.hash.slice(1));
  current = findingOf(target);
  if (!current) return;
  current.open = true;
  target?.scrollIntoView();
}

/** @param {string} id */
function go(id) {
  location.replace(`#${id}`);
  reveal();
}

/** @param {1 | -1} direction */
function moveFinding(direction) {
  const shown = findings.filter((finding) => !finding.hidden);
  const next = shown[current && !current.hidden ? shown.indexOf(current) + direction : 0];
  if (!next) return;
  if (current) current.open = false;
  go(next.id);
}

/** @param {1 | -1} direction */
function moveStep(direction) {
  if (!current || current.hidden) moveFinding(1);
  if (!current) return;
  const [finding, step = '0'] = location.hash.slice(1).split('-');
  const id = `${current.id}-${finding === current.id ? Number(step) + direction : 1}`;
  if (document.getElementById(id)) go(id);
}

/** @param {KeyboardEvent} event */
function press(event) {
  if (event.target === search || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === 'n' || event.key === 'p') moveFinding(event.key === 'n' ? 1 : -1);
  if (event.key === 'j' || event.key === 'k') moveStep(event.key === 'j' ? 1 : -1);
}

/** @param {MouseEvent} event */
function click(event) {
  const finding = event.target instanceof Element ? findingOf(event.target.closest('summary')) : undefined;
  if (!finding) return;
  current = finding;
  history.replaceState(null, '', `#${finding.id}`);
}

for (const control of document.querySelectorAll('#controls, #rules input')) control.removeAttribute('hidden');
addEventListener('input', filter);
addEventListener('hashchange', reveal);
addEventListener('keydown', press);
addEventListener('click', click);
filter();
reveal();
