// Runs only where a JDK that previews primitive patterns is installed beside the one that runs Maven.
def versions = new File(System.getProperty('java.home')).canonicalFile.parentFile.listFiles()
        .findAll { new File(it, 'release').isFile() && new File(it, 'bin/javac').exists() }
        .collectEntries { [it, new File(it, 'release').text.find(/(?<=JAVA_VERSION=")2[3-5]/)] }
def newer = versions.find { it.value != null }
if (newer == null) {
    return false
}
def pom = new File(basedir, 'pom.xml')
pom.text = pom.text.replace('${newer.javac}', "$newer.key/bin/javac").replace('${newer.release}', newer.value)
return true
