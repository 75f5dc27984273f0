import groovy.json.JsonSlurper

def report = new JsonSlurper().parse(new File(basedir, 'target/propwise/report.json'))
def stages = report.stages.collectEntries { [it.name, it] }

assert [report.scope, report.baseRef, report.profile] == ['partial', 'HEAD', 'loop']
assert new File(basedir, 'app/src/main/java/it/app/Tickets.java').text.contains('"" + "T" + ')
assert stages.Tests.summary == '1 test run, those that reach a change since HEAD'
assert new File(basedir, 'target/propwise/quality/tests.log').text.contains('Running it.app.TicketsTest')
assert ['SpotBugs', 'Coverage', 'Notes'].every { stages[it].summary == 'quick leaves it out' }
assert stages.Checkstyle.summary == 'skipStages names it'
