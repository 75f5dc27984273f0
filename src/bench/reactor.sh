#!/usr/bin/env bash
# Times `mvn verify` on a generated reactor, with and without the baseline goal.
# Usage: src/bench/reactor.sh [MODULES [CLASSES_PER_MODULE [ROUNDS]]], after `mvn install -DskipTests`.
set -euo pipefail
export LC_NUMERIC=C

modules=${1:-30}
classes=${2:-20}
rounds=${3:-3}
version=$(sed -n 's:^  <version>\(.*\)</version>:\1:p' "$(dirname "$0")/../../pom.xml")

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

write_parent() {
  cat >pom.xml <<POM
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>bench</groupId><artifactId>parent</artifactId><version>1</version><packaging>pom</packaging>
  <modules>$(printf '<module>m%d</module>' $(seq "$modules"))</modules>
  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.release>17</maven.compiler.release>
  </properties>
  <build><plugins>
    <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.16.0</version></plugin>
  </plugins></build>
  <profiles><profile>
    <id>propwise</id>
    <build><plugins><plugin>
      <groupId>io.github.propwise</groupId><artifactId>propwise-maven-plugin</artifactId><version>$version</version>
      <executions><execution><goals><goal>baseline</goal></goals></execution></executions>
    </plugin></plugins></build>
  </profile></profiles>
</project>
POM
}

# The modules form a tree, and each calls into the one above it, so that purity has siblings to follow.
write_module() {
  local module=$1 above=$(($1 / 2)) dependency='' normalized='text.trim()' class
  if ((above > 0)); then
    dependency="<dependency><groupId>bench</groupId><artifactId>m$above</artifactId><version>1</version></dependency>"
    normalized="m$above.Item1.normalize(text)"
  fi
  mkdir -p "m$module/src/main/java/m$module"
  cat >"m$module/pom.xml" <<POM
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>bench</groupId><artifactId>parent</artifactId><version>1</version></parent>
  <artifactId>m$module</artifactId>
  <dependencies>$dependency</dependencies>
</project>
POM
  for class in $(seq -f 'Item%g' "$classes"); do
    cat >"m$module/src/main/java/m$module/$class.java" <<JAVA
package m$module;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;

public record $class(String name, long cents) {
    public static String normalize(String text) {
        return $normalized.toLowerCase(Locale.ROOT);
    }

    public static $class parse(String text) {
        int colon = text.lastIndexOf(':');
        if (colon < 0) {
            throw new IllegalArgumentException(text);
        }
        return new $class(text.substring(0, colon), Long.parseLong(text.substring(colon + 1)));
    }

    public String format() {
        return name + ":" + cents;
    }

    public static List<$class> sortByPrice(List<$class> items) {
        return items.stream().sorted(Comparator.comparingLong($class::cents)).toList();
    }

    public void print() {
        System.out.println(format());
    }
}
JAVA
  done
}

build() {
  mvn --batch-mode "$@" >build.log 2>&1 || { cat build.log; exit 1; } >&2
}

# Appends the build's wall time to a file.
measure() {
  local file=$1 TIMEFORMAT=%R
  shift
  { time build --offline "$@" 2>&3; } 3>&2 2>>"$file"
}

median() {
  sort -n "$1" | sed -n "$(((rounds + 1) / 2))p"
}

write_parent
for module in $(seq "$modules"); do
  write_module "$module"
done

# This build also downloads the plugins, so that the timed ones can run offline.
build -Ppropwise clean propwise:write-baseline verify
if [ "$(grep -c 'no new finding' build.log)" -ne "$modules" ]; then
  echo "The baseline goal did not check every module." >&2
  exit 1
fi

for _ in $(seq "$rounds"); do
  measure clean.without clean verify
  measure again.without verify
  measure clean.with -Ppropwise clean verify
  measure again.with -Ppropwise verify
done

echo "$modules modules of $classes classes, no tests; median wall time of $rounds rounds"
printf '%-22s %9s %9s\n' '' without with
printf '%-22s %7.1f s %7.1f s\n' \
  'mvn clean verify' "$(median clean.without)" "$(median clean.with)" \
  'mvn verify, unchanged' "$(median again.without)" "$(median again.with)"
