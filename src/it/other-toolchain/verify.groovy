import groovy.json.JsonSlurper

def report = { new JsonSlurper().parse(new File(basedir, it + '/report.json'), 'UTF-8') }

assert report('target/propwise').methods*.purity == ['pure']
assert report('target/propwise').laws.find { it.law == 'commutativity' }.result == 'held'
