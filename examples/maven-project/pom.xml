<?xml version="1.0" encoding="UTF-8"?>
<!-- mvn package -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>org.example</groupId>
  <artifactId>garden</artifactId>
  <version>1.0</version>

  <properties>
    <maven.compiler.source>17</maven.compiler.source>
    <maven.compiler.target>17</maven.compiler.target>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <!-- Where the .deb puts it. -Dinfobind.repository=URL names another. -->
    <infobind.repository>file:///usr/share/infobind/maven</infobind.repository>
  </properties>

  <repositories>
    <repository><id>infobind</id><url>${infobind.repository}</url></repository>
  </repositories>
  <pluginRepositories>
    <pluginRepository><id>infobind</id><url>${infobind.repository}</url></pluginRepository>
  </pluginRepositories>

  <build>
    <plugins>
      <plugin>
        <groupId>org.infobind</groupId>
        <artifactId>infobind-maven-plugin</artifactId>
        <version>0.1.0</version>
        <extensions>true</extensions>
      </plugin>
    </plugins>
  </build>
</project>
