module it.jpms {}
