import groovy.json.JsonSlurper

def read = { new JsonSlurper().parse(new File(basedir, it), 'UTF-8') }
def modules = ['.', 'bom', 'a', 'b', 'web', 'tests-only', 'quick']
assert modules.collect { new File(basedir, "$it/counter.txt").readLines().size() } == [1] * modules.size()
assert modules.findAll { new File(basedir, "$it/.propwise").exists() } == ['a', 'b', 'web', 'quick']

['a', 'b'].each { assert read("$it/direct.json").methods == read("$it/target/propwise/report.json").methods }

def ranked = read('target/propwise/report.json').methods.findAll { it.rank }.sort { it.rank }
assert ranked*.rank == [1, 2, 3, 4, 5]
assert ranked*.module.take(2) == ['quick', 'quick']
assert ranked*.id.drop(2).collect { it.takeBefore('#') }.sort() == ['it.a.Tags', 'it.b.Titles', 'it.web.Paths']
assert ranked*.purity.unique() == ['pure']
assert new File(basedir, 'target/propwise/index.html').isFile()
