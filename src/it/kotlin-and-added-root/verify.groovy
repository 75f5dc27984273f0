import groovy.json.JsonSlurper

def log = { new File(basedir, it + '.log').getText('UTF-8') }
def report = { new JsonSlurper().parse(new File(basedir, it + '/report.json'), 'UTF-8') }

assert log('analyze').contains('1 Kotlin, Scala or Groovy file not analysed')
assert report('target/propwise').methods.collectEntries { [it.id.takeBefore('('), it.purity] } ==
        ['it.Extra#normalize': 'pure', 'it.Caller#doubled': 'pure', 'it.Caller#stamped': 'impure']
