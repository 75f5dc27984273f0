def log = { new File(basedir, it + '.log').getText('UTF-8') }

assert log('untested').contains('There is no baseline, so 1 finding')
assert new File(basedir, 'src/t/it/TagsPropertyTest.java').exists()
assert log('tested') =~ /Baseline +ok +no new finding; 1 of 1 candidate tested/
