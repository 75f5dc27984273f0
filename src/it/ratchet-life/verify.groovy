import groovy.json.JsonSlurper

def log = { new File(basedir, it + '.log').getText('UTF-8') }

assert log('missing').contains('There is no baseline') && log('missing').contains('mvn propwise:write-baseline')
assert !log('missing').contains('has no property test')
assert log('write').contains('accepts 1 untested candidate')
assert log('pass').readLines().findAll { it =~ /\w\w/ } == []

assert log('new') =~ /\[ERROR] +src\/main\/java\/it\/Names.java:4: it.Names#normalize.*\s+\[ERROR] +idempotence/
assert log('new') =~ /1 new finding since the baseline.*mvn propwise:generate/
assert !log('new').contains('Tags')

assert log('not-compiled') =~ /\[WARNING] +The tests are not compiled/
assert log('not-compiled') =~ /Baseline +skipped/
assert log('green') =~ /Tests run: [1-9]\d*, Failures: 0, Errors: 0, Skipped: 0/
assert log('green') =~ /Baseline +ok +no new finding; 1 of 2 candidates tested/
assert log('deleted').contains('it.Names#normalize(java.lang.String) has no property test')

assert log('conflict').contains('.propwise/baseline.json:7: The baseline holds an unresolved merge conflict')
assert log('replace').contains('accepts 2 untested candidates')
assert log('prune') =~ /\[WARNING].*it.Tags#normalize\(java.lang.String\) is gone/
assert new JsonSlurper().parse(new File(basedir, '.propwise/baseline.json')).entries.grep(~/.* untested/) == ['it.Names#normalize(java.lang.String) untested']

assert log('clean').contains('There are no compiled classes in target/classes. Run mvn test-compile first')
