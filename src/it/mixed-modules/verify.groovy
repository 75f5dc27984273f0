import groovy.json.JsonSlurper

def log = { new File(basedir, it + '.log').getText('UTF-8') }
def report = { new JsonSlurper().parse(new File(basedir, it + '/report.json'), 'UTF-8') }
def text = { new File(basedir, it).getText('UTF-8').replaceAll(/"durationMs": *\d+/, '') }
def modules = ['utf8', 'latin1', 'release8', 'release17', 'jpms', 'multi-release', 'lombok', 'quicktheories']
def first = modules.collectEntries { [it, new JsonSlurper().parse(new File(basedir, "$it/serial.json"), 'UTF-8')] }
def purity = { module -> first[module].methods.collectEntries { [it.id.takeBefore('('), it.purity] } }

modules.each {
    assert text("$it/parallel.json") == text("$it/serial.json")
    assert text("$it/again.json") == text("$it/serial.json")
    assert first[it].stages*.findings.flatten() == []
}
assert purity('release8') == ['it.Harvest#max': 'pure']
assert purity('release17')['it.Shape#parse'] == 'pure'
assert purity('jpms') == ['it.hidden.Tags#normalize': 'pure']
assert purity('lombok') == ['it.Customer#isValid': 'pure', 'it.Customer#normalize': 'impure']

// The base version of a multi-release class counts, and only once.
assert first['multi-release'].methods*.purity == ['pure', 'pure']
assert new File(basedir, 'multi-release/src/test/java/it').list().count { it.startsWith('Tags') } == 1

['utf8': 'UTF-8', 'latin1': 'ISO-8859-1'].each { module, encoding ->
    assert report("$module/target/propwise").methods*.id.contains('it.Umlauts#isValidGr\u00f6\u00dfe(java.lang.String)')
    assert new File(basedir, "$module/src/test/java/it/UmlautsPropertyTest.java").getText(encoding) =~ /isValidGr(\u00f6\u00df|\\u00f6\\u00df)e/
}
assert new File(basedir, 'quicktheories/src/test/java/it/TagsPropertyTest.java').text.contains('extends QuickTheoriesSupport')
assert (log('test') =~ /(?m)Tests run: [1-9]\d*, Failures: 0, Errors: 0, Skipped: \d+$/).count == 5
assert log('test').count('no new finding') == 5

assert log('charset').contains("encoding must be a charset such as UTF-8, ISO-8859-1 or windows-1252, but is 'UTF-88'")
