def files = []
basedir.eachFileRecurse { if (it.name in ['pom.xml', 'baseline.json', 'propwise.yml']) files << it.text }
new File(basedir, 'first.snapshot').text = files.sort().join()
return true
