new File(basedir, 'src/main/java/it/Names.java').bytes = new File(basedir, 'later/it/Names.java').bytes
return true
