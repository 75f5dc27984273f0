<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>it</groupId>
    <artifactId>mixed-modules</artifactId>
    <version>1</version>
  </parent>
  <artifactId>utf8</artifactId>
  <properties>
    <maven.compiler.release>11</maven.compiler.release>
  </properties>
</project>
