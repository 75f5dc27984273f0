def log = { new File(basedir, it + '.log').getText('UTF-8') }

assert log('generate') =~ /Probe +ok .* [1-9]\d* held/
assert log('generate').contains('mvn spotless:apply')
assert !log('generate').contains('Draft') && !log('disable').contains('Draft')

// Only on request does an old property change, so the last run still finds it.
assert log('renamed') =~ /no longer compile.*normalizeIsIdempotent.*-Dpropwise.disableStale/
assert log('renamed') =~ /Generate +ok +\d+ propert/
assert log('disable') =~ /normalizeIsIdempotent.*comments now/
assert log('disable') =~ /Baseline +ok +no new finding; 1 of/
assert new File(basedir, 'src/test/java/it/TagsPropertyTest.java').text =~ /(?m)^\/\/.*void normalizeIsIdempotent/
