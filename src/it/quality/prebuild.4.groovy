def ids = new File(basedir, 'core/src/main/java/it/core/Ids.java')
ids.text = ids.text.replace('parseUnsignedInt', 'parseUnsinged')
return true
