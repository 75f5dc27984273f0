def baseline = new File(basedir, '.propwise/baseline.json')
baseline.text = baseline.text.replace('  "entries"', '<<<<<<< HEAD\n  "entries"')
return true
