<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.plyboard</groupId>
    <artifactId>plyboard-parent</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>plyboard-examples</artifactId>
  <description>The shelf and other games in one file each, written as an outside author would.</description>

  <properties>
    <!-- A file that is given to the plugin option needs no package. -->
    <errorprone>-Xplugin:ErrorProne -Xep:DefaultPackage:OFF</errorprone>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.plyboard</groupId>
      <artifactId>plyboard-engine-api</artifactId>
    </dependency>
    <!-- For the house rules, which are not on the shelf. -->
    <dependency>
      <groupId>dev.plyboard</groupId>
      <artifactId>plyboard-checkers</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.plyboard</groupId>
      <artifactId>plyboard-go</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.plyboard</groupId>
      <artifactId>plyboard-gomoku</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.plyboard</groupId>
      <artifactId>plyboard-engine</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.plyboard</groupId>
      <artifactId>plyboard-test-support</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <!-- The games lie beside this file, where people will find them. -->
  <build>
    <sourceDirectory>${project.basedir}</sourceDirectory>
    <resources>
      <resource>
        <directory>${project.basedir}</directory>
        <targetPath>META-INF/sources</targetPath>
        <includes>
          <include>*.java</include>
        </includes>
      </resource>
      <resource>
        <directory>${project.basedir}</directory>
        <targetPath>META-INF/plyboard</targetPath>
        <includes>
          <include>shelf.txt</include>
        </includes>
      </resource>
      <resource>
        <directory>${project.basedir}</directory>
        <includes>
          <include>*.learned</include>
        </includes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <includes>
            <include>*.java</include>
          </includes>
        </configuration>
      </plugin>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <configuration>
          <java>
            <includes>
              <include>*.java</include>
              <include>src/test/java/**/*.java</include>
            </includes>
          </java>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
