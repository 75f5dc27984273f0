function trialText({tries, valid, minSize, maxSize, medianSize, reachedBranches, branches, seed}) {
  return `Tried ${count(tries, 'input')}, of which ${number(valid)} were valid: `
    + `sizes ${minSize} to ${maxSize}, median ${medianSize}, `
    + `${branches > 0 ? `${reachedBranches} of ${branches} branches, ` : ''}seed ${seed}.`;
}

const testFigure = law => codeFigure('A test to copy', law.test);

function counterexampleFields({inputs, expected, observed}) {
  return element('dl', {},
    inputs.length > 0
      && field('Input', inputs.map(input => element('code', {className: 'line'}, highlighted(visible(input))))),
    field('Expected', element('code', {className: 'good'}, visible(expected))),
    field('Observed', element('code', {className: 'bad'}, visible(observed))));
}

/** One law in a method's panel. */
function lawEntry(law, method) {
  const wasProbed = law.trial || law.obstacle;
  return element('li', {},
    law.finding && element('div', {className: 'name'}, findingLink(law.finding)),
    element('b', {}, law.law), law.subject !== method.owner && faint(` on ${simpleName(law.subject)}`), ' ',
    element('code', {}, law.statement), ' ', wasProbed && tag(law.verdict ?? law.result),
    element('p', {}, tag(law.evidence, ''), ' ', law.reason),
    law.trial && element('p', {}, trialText(law.trial)),
    law.note && element('p', {}, law.note),
    law.counterexample && counterexampleFields(law.counterexample),
    law.reproducer && codeFigure('Reproducer', law.reproducer),
    law.test && element('details', {}, element('summary', {}, 'A test to copy'), codeFigure('Test', law.test)));
}
