import groovy.json.JsonSlurper

def report = new JsonSlurper().parse(new File(basedir, 'target/propwise/report.json'), 'UTF-8')
def bugs = report.laws.findAll { it.verdict == 'bug' }
assert bugs*.subject.unique() == ['com.example.shop.Money']
assert bugs.any { it.law == 'round-trip' && it.reproducer.contains('parse') }
assert report.methods.find { it.id.contains('Checkout#placeOrder') }.purity == 'impure'
assert new File(basedir, 'target/propwise/index.html').isFile()

def diff = new JsonSlurper().parse(new File(basedir, 'target/propwise-diff/report.json'), 'UTF-8')
assert diff.laws*.verdict == ['change']
assert diff.laws[0].counterexample.inputs == ['total = new Money(5000)']

def log = new File(basedir, 'build.log').text
assert log.contains('void decodeUndoesEncode(')
assert log =~ /Tests run: [1-9]\d*, Failures: 0, Errors: 0, Skipped: 0/
