for (command in [['init', '-q'], ['add', '.'], ['-c', 'user.name=it', '-c', 'user.email=it@example.com', 'commit', '-qm', 'Start']]) {
    assert (['git'] + command).execute((List) null, basedir).waitFor() == 0
}
