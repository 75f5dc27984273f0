import groovy.json.JsonSlurper

def stages = new JsonSlurper().parse(new File(basedir, 'target/propwise/report.json')).stages

assert stages.find { it.name == 'Compile' }.findings.collect { [it.module, it.file, it.line, it.rule] } ==
        [['core', 'src/main/java/it/core/Ids.java', 14, 'compile-error']]
assert stages.drop(2).every { it.summary == 'Compile failed' }
