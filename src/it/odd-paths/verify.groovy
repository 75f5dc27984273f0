import groovy.json.JsonSlurper

def report = { new JsonSlurper().parse(new File(basedir, it + '/report.json'), 'UTF-8') }

assert localRepositoryPath.path.contains(' ')
def module = basedir.list().find { it.startsWith('my #1') }
assert report("$module/target/propwise").laws.find { it.law == 'idempotence' }.result == 'held'

def sarif = new JsonSlurper().parse(new File(basedir, "$module/target/propwise/report.sarif"), 'UTF-8')
assert sarif.runs[0].results[0].locations[0].physicalLocation.artifactLocation.uri ==~
        /my%20%231%20caf(%C3%A9|e)\/src\/main\/java\/it\/Tags.java/
