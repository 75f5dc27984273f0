for (module in ['core', 'app']) {
    assert new File(basedir, "$module/target/classes").renameTo(new File(basedir, "$module/old-classes"))
}
def faults = new File(basedir, 'faults')
faults.eachFileRecurse(groovy.io.FileType.FILES) { new File(basedir, faults.relativePath(it)).bytes = it.bytes }
// The report of a test that is gone must not count.
new File(basedir, 'core/target/surefire-reports/TEST-it.core.GoneTest.xml').text =
        '<testsuite name="it.core.GoneTest"><testcase name="old"><failure message="stale"/></testcase></testsuite>'
return true
