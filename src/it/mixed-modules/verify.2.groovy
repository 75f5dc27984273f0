basedir.eachDir { module ->
    def report = new File(module, 'target/propwise/report.json')
    if (report.exists()) new File(module, 'parallel.json').bytes = report.bytes
    // Without its cache, the next run has to analyse again.
    assert report.parentFile.deleteDir()
}
return true
