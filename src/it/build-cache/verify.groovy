def log = { new File(basedir, it + '.log').getText('UTF-8') }

assert log('partial').contains('Attempting to restore project')
assert log('partial') =~ /Baseline +skipped/
assert log('full').contains('There is no baseline, so 1 finding')
