<?xml version="1.0" encoding="UTF-8"?>
<settings>
  <profiles>
    <!-- What the outer build has already downloaded is copied from its local repository. -->
    <profile>
      <id>outer-repository</id>
      <activation>
        <activeByDefault>true</activeByDefault>
      </activation>
      <repositories>
        <repository>
          <id>outer</id>
          <url>@localRepositoryUrl@</url>
          <releases>
            <checksumPolicy>ignore</checksumPolicy>
          </releases>
        </repository>
      </repositories>
      <pluginRepositories>
        <pluginRepository>
          <id>outer</id>
          <url>@localRepositoryUrl@</url>
          <releases>
            <checksumPolicy>ignore</checksumPolicy>
          </releases>
        </pluginRepository>
      </pluginRepositories>
    </profile>
    <!-- The outer build's active profiles are passed on, and Maven warns about one that it does not know. -->
    <profile>
      <id>demo</id>
    </profile>
  </profiles>
</settings>
