const PAGE_SIZE = 50;
const MAX_HITS = 5;
const SHOWN = {
  candidates: method => method.rank !== null,
  untested: method => method.rank !== null && !method.tested,
  tested: method => method.rank !== null && method.tested,
  broken: verdictOf,
  unreached: method => method.unreachedLines?.length > 0,
};
const SORT_KEYS = new Map(Object.entries({
  rank: method => method.rank,
  name: method => method.title + method.parameters,
  purity: method => PURITIES.indexOf(method.purity),
  score: method => method.score,
  laws: method => method.laws.length,
}));

let listed = {choice: null, methods: []};

function methodTags(method) {
  const unreached = method.unreachedLines?.length;
  return [
    verdictOf(method) && tag(verdictOf(method)),
    method.tested && tag('tested'),
    unreached > 0 && tag(`${count(unreached, 'line')} not reached`, ''),
  ];
}

function row(method) {
  const cell = (label, className, content) => {
    const node = element('td', {className}, content);
    node.dataset.label = label;
    return node;
  };
  return element('tr', {},
    cell('rank', 'number faint', method.rank),
    element('td', {}, methodLink(method), methodTags(method)),
    element('td', {}, tag(method.purity)),
    cell('score', 'number', method.score),
    cell('patterns:', 'faint', patternsOf(method).join(', ')),
    cell('laws:', 'faint', lawKindsOf(method).join(', ')));
}

function showMore() {
  const body = byId('list').tBodies[0];
  const start = body.rows.length;
  body.append(...listed.methods.slice(start, start + Math.max(PAGE_SIZE, Math.min(start, 1000))).map(row));
  byId('more').hidden = body.rows.length === listed.methods.length;
  return body.rows[start];
}

/** In the address, a minus before the column means descending. */
function orderOf(address) {
  const column = address.sort.replace(/^-/, '');
  return SORT_KEYS.has(column) ? {column, descending: column !== address.sort} : {column: 'rank', descending: false};
}

/** Methods that have no rank come last in both directions. */
function sorted(candidates, {column, descending}) {
  const key = SORT_KEYS.get(column);
  const compare = (a, b) => (a === null) - (b === null) || ((a > b) - (a < b)) * (descending ? -1 : 1);
  return candidates.toSorted((a, b) => compare(key(a), key(b)));
}

/** Sets the controls, and gives their values. A value that a control does not offer filters nothing. */
function setControls(address) {
  for (const control of FILTERS.map(byId).filter(control => control.value !== address[control.id])) {
    control.value = address[control.id];
    if (control.selectedIndex < 0) {
      control.value = '';
    }
  }
  return Object.fromEntries(FILTERS.map(id => [id, byId(id).value]));
}

function matching(chosen, address) {
  const kept = methods.filter(method => (!chosen.show || SHOWN[chosen.show](method))
    && (!chosen.purity || method.purity === chosen.purity)
    && (!chosen.package || method.group === chosen.package)
    && (!chosen.pattern || patternsOf(method).includes(chosen.pattern)));
  return address.sort
    ? sorted(searchMethods(kept, chosen.search), orderOf(address))
    : searchMethods(sorted(kept, orderOf(address)), chosen.search);
}

/** The rows stay while the choice does, and with them the focus. */
function showList(address) {
  const chosen = setControls(address);
  const choice = JSON.stringify([chosen, address.sort]);
  if (choice === listed.choice) {
    return;
  }
  listed = {choice, methods: matching(chosen, address)};
  const {column, descending} = orderOf(address);
  for (const heading of document.querySelectorAll('[data-sort]')) {
    heading.ariaSort = heading.dataset.sort !== column ? null : descending ? 'descending' : 'ascending';
  }
  byId('count').textContent = `${number(listed.methods.length)} of ${number(methods.length)}`;
  byId('reset').disabled = !address.sort && !Object.values(chosen).some(Boolean);
  byId('hits').replaceChildren(...searchFindings(chosen.search).slice(0, MAX_HITS)
    .map(finding => element('li', {}, tag(finding.verdict), ' ', findingLink(finding))));
  byId('list').hidden = listed.methods.length === 0;
  byId('nothing').hidden = listed.methods.length > 0;
  byId('nothing').textContent = listed.methods.length > 0 ? '' : whyNothing(chosen.search);
  byId('list').tBodies[0].replaceChildren();
  showMore();
}

function whyNothing(search) {
  const hidden = searchMethods(methods, search).length;
  return hidden > 0
    ? `The filters hide ${search ? `the ${count(hidden, 'method')} that this search finds` : 'every method'}. Reset clears them.`
    : `No method matches “${search}”.`;
}

function onListKey(event) {
  const step = {ArrowDown: 'nextElementSibling', ArrowUp: 'previousElementSibling'}[event.key];
  const current = event.target.closest('#list tbody tr');
  if (event.key === '/' && !event.target.matches('input, select') && !byId('method').open) {
    byId('search').focus();
  } else if (step && current) {
    (current[step]?.querySelector('a') ?? byId(event.key === 'ArrowUp' ? 'search' : 'more')).focus();
  } else if (event.target.id === 'search' && ['ArrowDown', 'Enter'].includes(event.key)) {
    byId('list').querySelector('tbody a')?.focus();
  } else {
    return;
  }
  event.preventDefault();
}

function sortBy(column) {
  const order = orderOf(readAddress());
  const descending = column === order.column ? !order.descending : ['score', 'laws'].includes(column);
  go({...readAddress(), target: '', sort: descending ? `-${column}` : column}, 'sort');
}

function startList() {
  const options = values => [...new Set(values)].sort().map(value => element('option', {}, value));
  byId('pattern').append(...options(methods.flatMap(patternsOf)));
  byId('package').append(...options(methodsByGroup.keys()));
  if (groupedByClass) {
    byId('package').ariaLabel = 'Class';
    byId('package').options[0].text = 'Any class';
  }
  for (const id of FILTERS) {
    const type = id === 'search' ? 'input' : 'change';
    byId(id).addEventListener(type, () => go({...readAddress(), target: '', [id]: byId(id).value}, id));
  }
  for (const heading of document.querySelectorAll('[data-sort]')) {
    heading.firstChild.addEventListener('click', () => sortBy(heading.dataset.sort));
  }
  byId('reset').addEventListener('click', () => {
    go({});
    byId('search').focus();
  });
  byId('more').addEventListener('click', () => showMore().querySelector('a').focus({preventScroll: true}));
  addEventListener('keydown', onListKey);
}
