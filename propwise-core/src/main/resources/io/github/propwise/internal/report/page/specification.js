const specificationId = subject => `laws-of-${subject}`;
const specifies = law => law.result === 'held' && !isCrashOnly(law) && law.law !== 'same-as-before';

function specificationLink(method) {
  const target = specificationId(method.owner);
  return byId(target) && element('p', {},
    element('a', {href: hashOf({target})}, `The specification of ${simpleName(method.owner)}`));
}

function clause(law) {
  const {valid, reachedBranches, branches} = law.trial;
  const reach = reachedBranches < branches ? `, ${reachedBranches} of ${branches} branches` : '';
  return element('p', {className: 'spread', title: law.reason},
    element('code', {}, law.statement), ' ',
    element('small', {}, `${law.law}, ${law.evidence}; ${count(valid, 'input')}${reach}`));
}

/** The laws of a class under their first method, and then what did not hold. */
function clauses(subject, its) {
  const isInherited = method => method?.owner !== subject;
  const name = method => isInherited(method) ? method.title : method.member;
  const byMethod = Map.groupBy(its.filter(specifies), law => methodsOf(law)[0]);
  const broken = [...new Set(its.map(law => law.finding).filter(Boolean))];
  return element('dl', {className: 'body clauses'},
    [...byMethod].sort(([a], [b]) => isInherited(a) - isInherited(b) || (a?.line ?? 0) - (b?.line ?? 0))
      .map(([method, held]) => field(method ? methodLink(method, name(method)) : 'The class', held.map(clause))),
    broken.length > 0
      && field('But', broken.map(finding => element('p', {}, tag(finding.verdict), ' ', findingLink(finding)))));
}

/** A class is written out when it is first opened, since a large project has thousands of laws. */
function classEntry(subject, its) {
  const held = its.filter(specifies);
  const entry = element('details', {id: specificationId(subject)},
    element('summary', {},
      styled('name', simpleName(subject), ' ', element('small', {}, subject.replace(/\.?[^.]*$/, ''))),
      styled('aside', [...new Set(held.map(law => law.law))].join(', ')),
      styled('score', number(held.length))));
  entry.addEventListener('toggle', () => entry.append(clauses(subject, its)), {once: true});
  return entry;
}

/** The classes with the most kinds of law come first. */
function startSpecification() {
  const known = its => new Set(its.filter(specifies).map(law => law.law)).size;
  byId('classes').append(...[...Map.groupBy(laws, law => law.subject)]
    .filter(([, its]) => known(its) > 0)
    .sort(([, a], [, b]) => known(b) - known(a))
    .map(([subject, its]) => classEntry(subject, its)));
}
