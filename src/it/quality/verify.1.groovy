import groovy.json.JsonSlurper

def report = new JsonSlurper().parse(new File(basedir, 'target/propwise/report.json'))
def stages = report.stages.collectEntries { [it.name, it] }

assert [report.status, report.scope, report.profile] == ['ok', 'all', null]
assert report.stages.findAll { it.status == 'ok' }*.name.containsAll(['Format', 'Compile', 'Checkstyle', 'PMD', 'SpotBugs',
        'Enforcer', 'Dependencies', 'Tests', 'Coverage', 'Baseline', 'Probe', 'Notes'])
assert stages.Tests.summary == '3 tests run'
assert stages.Diff.summary.startsWith('no code has changed since HEAD')
assert stages.Coverage.summary == '100% of lines'

// A passing stage is one line.
def lines = new File(basedir, 'passing.log').readLines().findAll { !it.contains('Still running') }
assert lines.findIndexOf { it.contains(' passed, ') } - lines.findIndexOf { it.contains('Quality of') } == stages.size() + 1
