// The files are the branch. Its history is a commit that does not compile, and then main.
def git = { String... arguments ->
    def process = (['git', '-c', 'user.name=Test', '-c', 'user.email=test@example.org', '-c', 'commit.gpgsign=false']
            + arguments.toList()).execute((List) null, basedir)
    def output = process.text
    assert process.waitFor() == 0 : process.err.text
    output
}
def files = ['pom.xml', 'app/pom.xml', 'core/src/main/java/it/core/Account.java'].collect { new File(basedir, it) }
def branch = files*.text
def (pom, app, account) = files
new File(basedir, '.gitignore').text = 'target/\n*.log\n*.groovy\ninvoker.properties\n'
git('init', '-q')
git('checkout', '-qb', 'main')
pom.text = branch[0].replace('<module>fresh</module>', '')
app.text = branch[1].replace('3.17.0', '3.1')
account.text = branch[2].replace('cents + amount', 'cents - missing')
git('add', '.gitignore', 'pom.xml', 'core', 'app')
git('commit', '-qm', 'Broken')
git('tag', 'broken')
account.text = branch[2].replace('cents + amount', 'cents - amount')
git('commit', '-qam', 'Main')
git('checkout', '-qb', 'work')
files.eachWithIndex { file, i -> file.text = branch[i] }
git('add', 'pom.xml')
new File(basedir, 'status.log').text = git('status', '--porcelain')
return true
