def git = { String... arguments -> assert (['git'] + arguments.toList()).execute(null, basedir).waitFor() == 0 }
git('init')
git('add', 'src')
git('-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '--no-gpg-sign', '-m', 'Start')
return true
