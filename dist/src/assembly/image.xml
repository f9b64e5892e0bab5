<?xml version="1.0" encoding="UTF-8"?>
<!-- For the kind of system that built it, with a Java of its own. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>${plyboard.platform}</id>
  <formats>
    <format>tar.gz</format>
    <format>zip</format>
  </formats>
  <baseDirectory>plyboard-${project.version}</baseDirectory>
  <componentDescriptors>
    <componentDescriptor>contents.xml</componentDescriptor>
  </componentDescriptors>
  <fileSets>
    <fileSet>
      <directory>${project.build.directory}/runtime</directory>
      <outputDirectory>runtime</outputDirectory>
    </fileSet>
  </fileSets>
</assembly>
