def baseline = new File(basedir, '.propwise/baseline.json')
baseline.text = baseline.text.replace('  "untested"', '<<<<<<< HEAD\n  "untested"')
return true
