<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.gatun</groupId>
    <artifactId>gatun-presets</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>zlib</artifactId>
  <version>1.3.2-0.1.0-SNAPSHOT</version>
  <name>Gatun preset for zlib</name>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0</url>
      <comments>The bindings</comments>
    </license>
    <license>
      <name>Zlib</name>
      <url>https://spdx.org/licenses/Zlib.html</url>
      <comments>zlib</comments>
    </license>
  </licenses>

  <properties>
    <presets.release/>
  </properties>
</project>
