['junit-4-11', 'testng'].each { module ->
    def reports = new File(basedir, "$module/target/surefire-reports")
    assert new File(reports, 'TEST-it.OldTest.xml').text.contains('the old test ran')
    assert new File(reports, 'it.TagsPropertyTest.txt').text =~ /Tests run: [1-9]\d*, Failures: 0, Errors: 0, Skipped: 0/
}
return true
