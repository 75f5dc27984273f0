// Maven 4 keeps what earlier builds of the reactor made, and would find a there.
assert new File(basedir, 'target/project-local-repo').deleteDir() && new File(basedir, '.mvn/target').deleteDir()
assert new File(basedir, 'a/target').deleteDir()
