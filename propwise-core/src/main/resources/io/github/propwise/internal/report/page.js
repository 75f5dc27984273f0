
const PAGE_SIZE = 50;
const FILTERS = {search: '', show: 'all', purity: '', pattern: '', package: ''};
const SHOWN = {
  all: () => true,
  candidates: method => method.rank !== null,
  untested: method => method.rank !== null && !method.tested,
  tested: method => method.rank !== null && method.tested,
  broken: method => method.verdict,
};
const SORT_KEYS = {
  rank: method => method.rank ?? Infinity,
  name: method => method.name ??= shortName(method.id).join(''),
  purity: method => PURITIES.indexOf(method.purity),
  score: method => method.score,
  laws: method => method.laws.length,
};

// A seed can be too long for a JavaScript number.
const {methods, laws} = JSON.parse(byId('report').textContent.replace(/([,{]"seed":)(-?\d+)/g, '$1"$2"'));
const sources = JSON.parse(byId('sources').textContent);
const methodsById = new Map();
const packages = new Map();
const classes = new Map();
const order = {key: 'rank', descending: false};
let sorted = [];
let matches = [];

function addTo(map, key, value) {
  if (!map.has(key)) {
    map.set(key, []);
  }
  map.get(key).push(value);
}

/** Two modules can declare one class; a method that is inherited or called can be in another module. */
function findMethod(id, module) {
  const found = methodsById.get(id) ?? [];
  return found.find(method => method.module === module) ?? found[0];
}

function indexReport() {
  methods.forEach((method, index) => {
    const owner = method.id.slice(0, method.id.indexOf('#'));
    const home = owner.slice(0, Math.max(owner.lastIndexOf('.'), 0)) || '(default package)';
    Object.assign(method, {index, package: home, laws: [], verdict: null});
    addTo(methodsById, method.id, method);
    addTo(packages, home, method);
    addTo(classes, owner, method);
  });
  for (const law of laws) {
    for (const method of new Set(law.methods.map(id => findMethod(id, law.module)).filter(Boolean))) {
      method.laws.push(law);
      method.verdict = method.verdict === 'bug' ? 'bug' : law.verdict ?? method.verdict;
    }
  }
}

const patternsOf = method => method.patterns.map(pattern => pattern.name);
const lawKindsOf = method => [...new Set(method.laws.map(law => law.law))];

function searchText(method) {
  return method.text ??= [method.id, method.id.replace(/[#$]/g, '.'), ...patternsOf(method), ...lawKindsOf(method)]
    .join(' ').toLowerCase();
}

function row(method) {
  return element('tr', {},
    element('td', {className: 'number faint'}, method.rank),
    element('td', {}, methodLink(method), method.verdict && tag(method.verdict), method.tested && tag('tested')),
    element('td', {}, tag(method.purity)),
    element('td', {className: 'number'}, method.score),
    element('td', {className: 'faint'}, patternsOf(method).join(', ')),
    element('td', {className: 'faint'}, lawKindsOf(method).join(', ')));
}

function showMore() {
  const body = byId('list').tBodies[0];
  const start = body.rows.length;
  body.append(...matches.slice(start, start + Math.max(PAGE_SIZE, Math.min(start, 1000))).map(row));
  byId('more').hidden = body.rows.length === matches.length;
  return body.rows[start];
}

function markChosenPackage() {
  document.querySelectorAll('.tile').forEach(button => button.ariaPressed = String(button.value === byId('package').value));
}

function filter() {
  const [search, show, purity, pattern, home] = Object.keys(FILTERS).map(id => byId(id).value);
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  matches = sorted.filter(method => SHOWN[show](method)
    && (!purity || method.purity === purity)
    && (!home || method.package === home)
    && (!pattern || patternsOf(method).includes(pattern))
    && words.every(word => searchText(method).includes(word)));
  byId('count').textContent = `${number(matches.length)} of ${number(methods.length)}`;
  byId('list').tBodies[0].replaceChildren();
  showMore();
  markChosenPackage();
}

function sort() {
  const key = SORT_KEYS[order.key];
  const sign = order.descending ? -1 : 1;
  sorted = [...methods].sort((a, b) => key(a) < key(b) ? -sign : key(a) > key(b) ? sign : 0);
  for (const heading of document.querySelectorAll('[data-sort]')) {
    heading.ariaSort = heading.dataset.sort !== order.key ? null : order.descending ? 'descending' : 'ascending';
  }
  filter();
}

function showOnly(chosen) {
  Object.entries({...FILTERS, ...chosen}).forEach(([id, value]) => byId(id).value = value);
  filter();
  byId('methods').scrollIntoView();
  byId('search').focus({preventScroll: true});
}

function followLink() {
  const dialog = byId('method');
  const link = new URLSearchParams(location.hash.slice(1));
  const method = findMethod(link.get('method'), link.get('module'));
  if (!method) {
    dialog.close();
    return;
  }
  dialog.replaceChildren(methodView(method, sources[method.index], id => findMethod(id, method.module), () => dialog.close()));
  if (!dialog.open) {
    dialog.showModal();
  }
  dialog.querySelector('.close').focus();
}

function onKey(event) {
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

function listen() {
  byId('search').oninput = filter;
  document.querySelectorAll('select').forEach(select => select.onchange = filter);
  byId('more').onclick = () => showMore().querySelector('a').focus({preventScroll: true});
  for (const heading of document.querySelectorAll('[data-sort]')) {
    heading.firstChild.onclick = () => {
      const key = heading.dataset.sort;
      order.descending = key === order.key ? !order.descending : ['score', 'laws'].includes(key);
      order.key = key;
      sort();
    };
  }
  byId('theme').onclick = () => {
    const style = document.documentElement.style;
    const dark = style.colorScheme ? style.colorScheme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
    style.colorScheme = dark ? 'light' : 'dark';
  };
  const dialog = byId('method');
  dialog.onclick = event => event.target === dialog && dialog.close();
  dialog.onclose = () => {
    if (!dialog.open && location.hash.startsWith('#method=')) {
      history.replaceState(null, '', location.href.split('#')[0]);
    }
  };
  addEventListener('hashchange', followLink);
  addEventListener('keydown', onKey);
  addEventListener('resize', draw);
}

function draw() {
  // One package would be one tile, so its classes are drawn instead.
  if (packages.size === 1) {
    drawPicture(classes, name => showOnly({search: `${name}#`}));
  } else {
    drawPicture(packages, name => showOnly({package: name}));
  }
  markChosenPackage();
}

indexReport();
const options = values => [...new Set(values)].sort().map(value => element('option', {}, value));
byId('pattern').append(...options(methods.flatMap(patternsOf)));
byId('package').append(...options(packages.keys()));
enhanceMarkup();
document.body.classList.add('ready');
sort();
draw();
drawLegend(methods, showOnly);
listen();
followLink();
