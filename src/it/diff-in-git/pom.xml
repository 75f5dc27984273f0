<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>it</groupId>
  <artifactId>diff-in-git</artifactId>
  <version>1</version>
  <packaging>pom</packaging>
  <description>A branch that edits a module with Lombok, upgrades a library of its sibling, and adds a third.</description>
  <modules>
    <module>core</module>
    <module>app</module>
    <module>fresh</module>
  </modules>
  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.release>17</maven.compiler.release>
  </properties>
  <build>
    <plugins>
      <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.16.0</version></plugin>
      <plugin><artifactId>maven-resources-plugin</artifactId><version>3.5.0</version></plugin>
      <plugin>
        <groupId>io.github.propwise</groupId>
        <artifactId>propwise-maven-plugin</artifactId>
        <version>@project.version@</version>
      </plugin>
    </plugins>
  </build>
</project>
