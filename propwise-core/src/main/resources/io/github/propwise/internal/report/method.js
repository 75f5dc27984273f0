
const EXCLUSIONS = {
  'impure': 'it is impure',
  'accessor': 'it only returns a field or a constant',
  'constructor': 'it is a constructor, and in no inverse pair',
  'generated': 'it is generated code',
  'suppressed': 'it is suppressed',
  'below-threshold': 'its score is below minScore',
};

/** com.acme.Codec$Hex#encode(java.lang.String) as Codec.Hex.encode and (String). */
function shortName(id) {
  const [, owner, name = '', parameters = ''] = id.match(/^([^#]*)(?:#([^(]*)(.*))?$/s);
  const type = owner.slice(owner.lastIndexOf('.') + 1).replaceAll('$', '.');
  const title = name === '<init>' ? `new ${type}` : name ? `${type}.${name}` : id;
  return [title, parameters.replace(/[^(,.$]*[.$]/g, '').replaceAll(',', ', ')];
}

function methodLink(method) {
  const [name, parameters] = shortName(method.id);
  const href = `#${new URLSearchParams({method: method.id, module: method.module})}`;
  return element('a', {href, title: method.id}, name, styled('faint', parameters));
}

const section = (heading, ...content) => [element('h3', {}, heading), content.flat()];
const field = (label, ...value) => [element('dt', {}, label), element('dd', {}, ...value)];

function puritySection(method, find) {
  const call = id => element('li', {}, '→ ', find(id) ? methodLink(find(id)) : id);
  const chain = ids => element('ol', {className: 'chain'}, ids.map(call));
  return section('Purity',
    method.purity === 'pure' && element('p', {}, 'Its result depends only on its arguments and receiver, and it changes nothing.'),
    ...method.effects.map(effect => [element('p', {}, element('b', {}, effect.kind), ': ', effect.detail), chain(effect.chain)]),
    method.unresolvedCalls.length > 0 && [element('p', {}, 'These calls could not be followed:'), chain(method.unresolvedCalls)],
    method.caveats.map(caveat => element('p', {className: 'faint'}, `Caveat: ${caveat}`)));
}

function scoreSection(method) {
  const reasons = new Map(method.patterns.map(pattern => [pattern.name, pattern.reason]));
  return section(`Score ${method.score}`,
    element('dl', {className: 'parts'}, method.scoreParts.map(part => field(
      part.points < 0 ? `−${-part.points}` : `+${part.points}`,
      part.reason, reasons.has(part.reason) && styled('faint', `: ${reasons.get(part.reason)}`)))),
    method.exclusion && element('p', {className: 'faint'}, `No candidate: ${EXCLUSIONS[method.exclusion] ?? method.exclusion}.`));
}

function lawEntry(law, method) {
  const {trial, counterexample: example} = law;
  const inherited = !method.id.startsWith(`${law.subject}#`);
  return element('li', {},
    element('b', {}, law.law), inherited && styled('faint', ` on ${law.subject.split('.').pop()}`), ' ',
    element('code', {}, law.statement), ' ', tag(law.verdict ?? law.result),
    element('p', {}, tag(law.evidence, ''), ' ', law.reason),
    trial && element('p', {}, `Tried ${count(trial.tries, 'input')}, of which ${number(trial.valid)} were valid: `
      + `sizes ${trial.minSize} to ${trial.maxSize}, median ${trial.medianSize}, seed ${trial.seed}.`),
    law.note && element('p', {}, law.note),
    example && element('dl', {},
      field('Input', example.inputs.map(input => element('code', {className: 'line'}, highlighted(visible(input))))),
      field('Expected', element('code', {className: 'good'}, visible(example.expected))),
      field('Observed', element('code', {className: 'bad'}, visible(example.observed)))),
    law.reproducer && codeFigure('Reproducer', law.reproducer),
    law.test && element('details', {}, element('summary', {}, 'A test to copy'), codeFigure('Test', law.test)));
}

function sourceSection(method, source) {
  const numbers = source.split('\n').map((line, index) => method.line + index);
  const hidden = method.endLine - numbers.at(-1);
  return section('Source',
    element('figure', {className: 'numbered', tabIndex: 0},
      element('pre', {ariaHidden: 'true'}, numbers.join('\n')), element('pre', {}, highlighted(source))),
    hidden > 0 && element('p', {className: 'faint'}, `and ${count(hidden, 'more line')}`));
}

function methodView(method, source, find, close) {
  const [name, parameters] = shortName(method.id);
  const urgency = law => ({bug: 0, question: 1})[law.verdict] ?? (law.law === 'no-crash' ? 3 : 2);
  const laws = [...method.laws].sort((a, b) => urgency(a) - urgency(b));
  const lawSection = laws.length > 0 && section('Laws', element('ul', {className: 'laws'}, laws.map(law => lawEntry(law, method))));
  return element('div', {},
    element('button', {type: 'button', className: 'close', onclick: close}, 'Close'),
    element('h2', {id: 'method-name'}, name, styled('faint', parameters)),
    element('p', {className: 'place faint'}, `${method.module === '.' ? '' : `${method.module}/`}${method.file}:${method.line}`),
    element('p', {className: 'tags'}, tag(method.purity), method.rank !== null && tag(`rank ${method.rank}`, ''),
      method.tested ? tag('tested') : method.tested === false && method.rank !== null && tag('no property test', ''),
      method.verdict && tag(method.verdict)),
    source && sourceSection(method, source),
    method.verdict && lawSection,
    scoreSection(method),
    puritySection(method, find),
    !method.verdict && lawSection);
}
