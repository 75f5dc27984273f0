assert new File(basedir, 'src/test/java/it/NamesPropertyTest.java').delete()
