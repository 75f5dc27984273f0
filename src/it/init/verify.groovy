def log = { new File(basedir, it + '.log').getText('UTF-8') }
def snapshot = { new File(basedir, it + '.snapshot').text }

assert snapshot('dry') == snapshot('before')
assert ['Would change pom.xml', 'baseline.json', 'propwise.yml'].every { log('dry').contains(it) }

assert log('init').contains('maven-surefire-plugin 3.5.5 in place of 2.19.1')
assert !['spotless', 'jacoco', 'pmd', 'actions/checkout'].any { snapshot('first').contains(it) }
assert snapshot('first').count('propwise-maven-plugin') == 1
assert snapshot('first').contains('<!-- This build has never heard of PropWise. -->')

assert snapshot('second') == snapshot('first')
assert log('again').contains('need no change')

['junit-4', 'junit-4-11', 'jupiter-api', 'testng-suite'].each { module ->
    def reports = new File(basedir, "$module/target/surefire-reports").listFiles().findAll { it.name.startsWith('TEST-') }
    assert reports.count { it.text.contains('the old test ran') } == 1
    assert reports.count { it.text.contains('the property ran') } == 1
}
assert log('verify').count('no new finding') == 4
