basedir.eachFileRecurse { if (it.name == 'counter.txt') assert it.delete() }
return true
