/** Splits the box in two along its longer side, again and again, so that each group's area is its share. */
function partition(groups, x, y, width, height) {
  if (groups.length < 2) {
    return groups.map(group => ({group, x, y, width, height}));
  }
  const total = groups.reduce((sum, group) => sum + group.methods.length, 0);
  let cut = 1;
  let first = groups[0].methods.length;
  while (cut < groups.length - 1 && first + groups[cut].methods.length / 2 < total / 2) {
    first += groups[cut++].methods.length;
  }
  const share = first / total;
  const [head, tail] = [groups.slice(0, cut), groups.slice(cut)];
  // Labels are wide, so wide tiles are preferred.
  return width > 1.6 * height
    ? [...partition(head, x, y, width * share, height), ...partition(tail, x + width * share, y, width * (1 - share), height)]
    : [...partition(head, x, y, width, height * share), ...partition(tail, x, y + height * share, width, height * (1 - share))];
}

/** The longest start of a package name that nine methods in ten lie under, short of the largest one's last name. */
function sharedPrefix(groups) {
  const under = prefix => groups.reduce((sum, group) => sum + (group.name.startsWith(prefix) ? group.methods.length : 0), 0);
  let prefix = groups.length ? groups[0].name : '';
  do {
    prefix = prefix.slice(0, prefix.lastIndexOf('.', prefix.length - 2) + 1);
  } while (prefix && under(prefix) < 0.9 * under(''));
  return prefix;
}

function tile({group, x, y, width, height}, label) {
  const {name, methods} = group;
  const [pure, unknown, impure] = PURITIES.map(purity => methods.filter(method => method.purity === purity).length);
  const candidates = methods.filter(method => method.rank !== null);
  const tested = candidates.filter(method => method.tested).length;
  const known = candidates.some(method => method.tested !== null);
  const coverage = known ? `${number(tested)} of ${number(candidates.length)} tested` : count(candidates.length, 'candidate');
  const bugs = findings.filter(finding => finding.verdict === 'bug' && finding.method?.group === name).length;
  const size = width < 34 || height < 22 ? 'tiny' : width < 76 || height < 54 ? 'small' : '';
  const button = element('button', {type: 'button', className: `tile ${size}`, value: name, onclick: () => toggleFilter('package', name)},
    element('b', {}, 7 * label.length > width - 16 ? label.split('.').pop() : label),
    candidates.length > 0 && styled('', known && width < 120 ? `${tested} of ${candidates.length}` : coverage),
    bugs > 0 && height > 76 && width > 70 && styled('bugs', count(bugs, 'bug')));
  button.classList.toggle('flagged', bugs > 0 && !button.querySelector('.bugs'));
  button.title = button.ariaLabel = `${name}: ${pure} pure, ${unknown} unknown, ${impure} impure; ${coverage}`
    + (bugs > 0 ? `; ${count(bugs, 'bug')}` : '');
  const percent = part => `${100 * part / methods.length}%`;
  Object.assign(button.style, {
    left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px`,
    background: `linear-gradient(to right, var(--pure) ${percent(pure)}, var(--unknown) 0 ${percent(pure + unknown)}, var(--impure) 0) padding-box`,
  });
  button.dataset.filter = 'package';
  if (known) {
    const meter = styled('meter');
    meter.style.background = `linear-gradient(to right, var(--accent) ${100 * tested / candidates.length}%, var(--track) 0)`;
    button.append(meter);
  }
  return button;
}

function drawPicture() {
  const picture = byId('picture');
  const groups = [...methodsByGroup].map(([name, methods]) => ({name, methods}))
    .sort((a, b) => b.methods.length - a.methods.length);
  const prefix = sharedPrefix(groups);
  picture.style.height = `${Math.min(440, 140 + 30 * groups.length)}px`;
  picture.replaceChildren(...partition(groups, 0, 0, picture.clientWidth, picture.clientHeight)
    .map(box => tile(box, box.group.name.slice(box.group.name.startsWith(prefix) ? prefix.length : 0))));
  markChosen(readAddress());
}

function drawLegend() {
  const entry = (colour, text, filter, value) => {
    const swatch = element('i', {});
    swatch.style.background = `var(--${colour})`;
    const button = element('button', {type: 'button', value, onclick: () => toggleFilter(filter, value)}, swatch, text);
    button.dataset.filter = filter;
    return button;
  };
  byId('legend').append(...PURITIES.map(purity =>
    entry(purity, `${number(methods.filter(method => method.purity === purity).length)} ${purity}`, 'purity', purity)));
  const candidates = methods.filter(method => method.rank !== null && method.tested !== null);
  if (candidates.length) {
    const tested = candidates.filter(method => method.tested).length;
    byId('legend').append(entry('accent', `${number(tested)} tested`, 'show', 'tested'));
  }
}

function markChosen(address) {
  for (const button of document.querySelectorAll('[data-filter]')) {
    button.ariaPressed = String(button.value === address[button.dataset.filter]);
  }
}

/** A second click undoes the first. The other filters stay. */
function toggleFilter(filter, value) {
  const address = readAddress();
  const chosen = address[filter] !== value;
  go({...address, [filter]: chosen ? value : '', target: chosen ? 'methods' : ''});
}

function startPicture() {
  drawLegend();
  drawPicture();
  addEventListener('resize', drawPicture);
}
