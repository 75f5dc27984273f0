const EXCLUSIONS = {
  'impure': 'it is impure',
  'accessor': 'it only returns a field or a constant',
  'constructor': 'it is a constructor, and in no inverse pair',
  'generated': 'it is generated code',
  'suppressed': 'it is suppressed',
  'below-threshold': 'its score is below minScore',
};

const section = (heading, ...content) => [element('h3', {}, heading), content];

function puritySection(method) {
  const find = id => findMethod(id, method.module);
  const call = id => element('li', {}, '→ ', find(id) ? methodLink(find(id)) : id);
  const chain = ids => element('ol', {className: 'chain'}, ids.map(call));
  return section('Purity',
    method.purity === 'pure' && element('p', {}, 'Its result depends only on its arguments and receiver, and it changes nothing.'),
    method.effects.map(effect => [element('p', {}, element('b', {}, effect.kind), ': ', effect.detail), chain(effect.chain)]),
    method.unresolvedCalls.length > 0 && [element('p', {}, 'These calls could not be followed:'), chain(method.unresolvedCalls)],
    method.caveats.map(caveat => element('p', {className: 'faint'}, `Caveat: ${caveat}`)));
}

function scoreSection(method) {
  const reasons = new Map(method.patterns.map(pattern => [pattern.name, pattern.reason]));
  return section(`Score ${method.score}`,
    element('dl', {className: 'parts'}, method.scoreParts.map(part => field(
      part.points < 0 ? `−${-part.points}` : `+${part.points}`,
      part.reason, reasons.has(part.reason) && faint(`: ${reasons.get(part.reason)}`)))),
    method.exclusion && element('p', {className: 'faint'}, `No candidate: ${EXCLUSIONS[method.exclusion] ?? method.exclusion}.`));
}

/** What each line of a method is marked with: a class, and the words for it. */
function lineMarks(method) {
  const here = entry => entry.module === method.module && entry.file === method.file;
  return new Map([
    ...(method.unreachedLines ?? []).map(line => [line, ['unreached', 'not reached']]),
    ...mutants.filter(here).map(mutant => [mutant.line, ['survivor', 'a mutant survives']]),
    ...method.laws.filter(law => law.verdict && here(law)).reverse().map(law => [law.line, ['blamed', law.verdict]]),
  ]);
}

function sourceSection(method) {
  const marks = lineMarks(method);
  const rows = highlightedLines(method.source).map((code, index) => {
    const line = method.line + index;
    const [tone = '', words] = marks.get(line) ?? [];
    return element('div', {className: `row ${tone}`},
      element('i', {}, line), element('code', {}, code), words && element('small', {}, words));
  });
  const hidden = method.endLine - method.line + 1 - rows.length;
  return section('Source',
    element('div', {className: 'source', tabIndex: 0}, rows),
    hidden > 0 && element('p', {className: 'faint'}, `and ${count(hidden, 'more line')}`));
}

/** Only the best candidates come with a test, since each takes time to plan. */
function testSection(method) {
  const testClass = method.laws.find(law => law.testClass)?.testClass;
  const command = `mvn propwise:generate -Dpropwise.includes='${method.owner}'`;
  return section('A test',
    testClass && codeFigure('A test to copy', testClass),
    textFigure(`To write the tests of ${simpleName(method.owner)}`, command),
    element('p', {className: 'faint'}, 'On the command line, that is generate --include.'),
    method.laws.length === 0 && element('p', {className: 'faint'},
      'It has no law yet. You can state one as a static boolean method of a test class whose name ends in Laws.'));
}

/** The finding that the reader came for is told first. */
function methodView(method, target) {
  const lawList = entries => element('ul', {className: 'laws'}, entries);
  const asked = law => Number(law.finding?.anchor === target);
  const causes = [...Map.groupBy(method.laws.filter(law => law.verdict), law => law.finding).values()]
    .sort(([a], [b]) => asked(b) - asked(a));
  const others = method.laws.filter(law => !law.verdict);
  const untested = method.rank !== null && !method.tested;
  return [
    element('p', {className: 'place faint'}, `${method.module === '.' ? '' : `${method.module}/`}${method.file}:${method.line}`),
    element('p', {className: 'tags'}, tag(method.purity), method.rank !== null && tag(`rank ${method.rank}`, ''),
      untested && method.tested === false && tag('no property test', ''), methodTags(method)),
    causes.length > 0 && section('Findings', lawList(causes.map(([law, ...alike]) => lawEntry(law, method, alike)))),
    method.source && sourceSection(method),
    others.length > 0 && section('Laws', lawList(others.map(law => lawEntry(law, method))), specificationLink(method)),
    untested && testSection(method),
    scoreSection(method),
    puritySection(method),
  ];
}
