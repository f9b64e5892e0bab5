<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.plyboard</groupId>
    <artifactId>plyboard-parent</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>plyboard-engine</artifactId>
  <description>What every game gets. It has no code of its own, and brings in the modules beside this file, and SGF.</description>

  <dependencies>
    <dependency>
      <groupId>dev.plyboard</groupId>
      <artifactId>plyboard-engine-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.plyboard</groupId>
      <artifactId>plyboard-engine-records</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.plyboard</groupId>
      <artifactId>plyboard-engine-players</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.plyboard</groupId>
      <artifactId>plyboard-engine-matches</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.plyboard</groupId>
      <artifactId>plyboard-engine-pictures</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.plyboard</groupId>
      <artifactId>plyboard-engine-authoring</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.plyboard</groupId>
      <artifactId>plyboard-engine-teaching</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.plyboard</groupId>
      <artifactId>plyboard-sgf</artifactId>
    </dependency>
  </dependencies>

  <!-- It is a jar, so that a dependency on it needs no type. The licence is all that it holds. -->
  <build>
    <!-- Not the usual folders, in which a checkout of an earlier version has left classes that no build would remove. -->
    <outputDirectory>${project.build.directory}/licence</outputDirectory>
    <testOutputDirectory>${project.build.directory}/no-tests</testOutputDirectory>
    <resources>
      <resource>
        <directory>..</directory>
        <targetPath>META-INF</targetPath>
        <includes>
          <include>LICENSE</include>
        </includes>
      </resource>
    </resources>
  </build>
</project>
