import groovy.json.JsonSlurper

def stages = new JsonSlurper().parse(new File(basedir, 'target/propwise/report.json')).stages.collectEntries { [it.name, it] }

assert stages.findAll { it.value.status == 'failed' }.keySet() == ['Hangs', 'Crashes'] as Set
assert stages.Hangs.findings*.message.first().startsWith('It was stopped at its time limit')
assert stages.Crashes.findings*.message.first().startsWith('Its Maven process ended with status 7')
assert stages.Afterwards.status == 'ok'
assert stages.Tests.summary == 'no test ran'
assert stages.Checkstyle.summary == 'the build does not declare it'
assert new File(basedir, 'quality.log').text.contains('Running it.Unruly')
assert ProcessHandle.allProcesses().noneMatch { it.info().commandLine().orElse('').contains(basedir.path) }
