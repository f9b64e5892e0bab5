<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.plyboard</groupId>
    <artifactId>plyboard-parent</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>plyboard-checkers</artifactId>
  <description>Checkers and draughts in ten variants.</description>

  <properties>
    <plyboard.jit>4</plyboard.jit>
    <plyboard.hasNoApi>false</plyboard.hasNoApi>
    <plyboard.hasNoRules>false</plyboard.hasNoRules>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.plyboard</groupId>
      <artifactId>plyboard-engine-api</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.plyboard</groupId>
      <artifactId>plyboard-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.plyboard</groupId>
      <artifactId>plyboard-test-support</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.plyboard</groupId>
      <artifactId>plyboard-engine-teaching</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
