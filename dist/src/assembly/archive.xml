<?xml version="1.0" encoding="UTF-8"?>
<!-- For any system that has Java. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>archive</id>
  <formats>
    <format>tar.gz</format>
    <format>zip</format>
  </formats>
  <baseDirectory>plyboard-${project.version}</baseDirectory>
  <componentDescriptors>
    <componentDescriptor>contents.xml</componentDescriptor>
  </componentDescriptors>
</assembly>
