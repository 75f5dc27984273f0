import groovy.json.JsonSlurper

// Pastes what generate advised into each POM. JUnit's old entry goes, as the advice says.
['junit-4-11', 'testng'].each { module ->
    def report = new JsonSlurper().parse(new File(basedir, "$module/target/propwise/report.json"), 'UTF-8')
    def advice = report.stages*.findings.flatten().find { it.rule == 'missing-dependency' }.message
    def pom = new File(basedir, "$module/pom.xml")
    def own = advice.contains('replaces your release') ? '' : pom.text.takeBetween('<dependencies>', '</dependencies>')
    def pasted = advice.substring(advice.indexOf('<dependencyManagement>')).replaceFirst(/<\/dependencies>$/, own + '$0')
    pom.text = pom.text.takeBefore('<dependencies>') + pasted + '</project>'
}
return true
