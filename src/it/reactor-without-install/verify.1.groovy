['a', 'b'].each { new File(basedir, "$it/direct.json").bytes = new File(basedir, "$it/target/propwise/report.json").bytes }
return true
