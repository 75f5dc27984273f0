assert new File(basedir, 'src/main/java/it/Tags.java').delete()
