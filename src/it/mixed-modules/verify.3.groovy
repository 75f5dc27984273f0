basedir.eachDir { module ->
    def report = new File(module, 'target/propwise/report.json')
    if (report.exists()) new File(module, 'again.json').bytes = report.bytes
}
return true
