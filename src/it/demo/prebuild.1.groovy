// Gives the project a history, in which the last edit is not yet committed.
def git = { String... arguments ->
    def process = (['git', '-c', 'user.name=Test', '-c', 'user.email=test@example.org', '-c', 'commit.gpgsign=false']
            + arguments.toList()).execute((List) null, basedir)
    def output = process.text
    assert process.waitFor() == 0 : process.err.text
    output
}
def checkout = new File(basedir, 'src/main/java/com/example/shop/Checkout.java')
def edited = checkout.text
checkout.text = edited.replace('total.cents() > 5000 ? Money.ZERO : new Money(490)', 'total.cents() < 5000 ? new Money(490) : Money.ZERO')
git('init', '-q')
git('add', 'pom.xml', 'src')
git('commit', '-qm', 'Open the shop')
checkout.text = edited
return true
