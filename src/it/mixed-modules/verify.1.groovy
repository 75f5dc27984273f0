basedir.eachDir { module ->
    def report = new File(module, 'target/propwise/report.json')
    if (report.exists()) new File(module, 'serial.json').bytes = report.bytes
}
return true
