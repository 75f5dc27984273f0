def files = []
basedir.eachFileRecurse { if (it.name in ['pom.xml', 'baseline.json', 'propwise.yml']) files << it.text }
new File(basedir, 'second.snapshot').text = files.sort().join()

basedir.eachDirMatch(~/j.*|testng.*/) {
    new File(it, 'src/test/java/it/NewTest.java').text =
            'package it; class NewTest { @net.jqwik.api.Property(tries = 1) void fails() { throw new AssertionError("the property ran"); } }'
}
return true
