// A JVM cannot name a file outside its locale's charset.
def name = System.getProperty('sun.jnu.encoding') == 'UTF-8' ? 'my #1 caf\u00e9' : 'my #1 cafe'
assert new File(basedir, 'module').renameTo(new File(basedir, name))
assert new File(basedir, '.git').mkdir()
def pom = new File(basedir, 'pom.xml')
pom.setText(pom.getText('UTF-8').replace('</project>', "<modules><module>$name</module></modules></project>"), 'UTF-8')
return true
