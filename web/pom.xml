<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.plyboard</groupId>
    <artifactId>plyboard-parent</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>plyboard-web</artifactId>
  <description>The HTTP server and the browser board.</description>

  <dependencies>
    <dependency>
      <groupId>dev.plyboard</groupId>
      <artifactId>plyboard-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.inject</groupId>
      <artifactId>guice</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.datatype</groupId>
      <artifactId>jackson-datatype-jdk8</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.guava</groupId>
      <artifactId>guava</artifactId>
    </dependency>
    <dependency>
      <groupId>io.javalin</groupId>
      <artifactId>javalin</artifactId>
      <version>7.3.0</version>
      <exclusions>
        <!-- It scans web archives for servlets, which an embedded server never does. -->
        <exclusion>
          <groupId>org.eclipse.jetty.ee10</groupId>
          <artifactId>jetty-ee10-annotations</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.commonmark</groupId>
      <artifactId>commonmark-ext-gfm-tables</artifactId>
      <version>${commonmark.version}</version>
    </dependency>
    <dependency>
      <groupId>org.webjars.npm</groupId>
      <artifactId>ace-builds</artifactId>
      <!-- The version is also part of the files' path, in PageRoutes. -->
      <version>1.41.0</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-simple</artifactId>
      <version>2.0.20</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.plyboard</groupId>
      <artifactId>plyboard-test-support</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.plyboard</groupId>
      <artifactId>plyboard-examples</artifactId>
      <scope>test</scope>
    </dependency>
    <!-- For the index of collections. The engine needs only java.sql, so plugins are built without this. -->
    <dependency>
      <groupId>org.xerial</groupId>
      <artifactId>sqlite-jdbc</artifactId>
      <scope>runtime</scope>
    </dependency>
  </dependencies>
</project>
