def source = new File(basedir, 'src/main/java/it/Tags.java')
source.text = source.text.replace('normalize', 'canonicalize')
return true
