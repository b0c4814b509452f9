<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.gatun</groupId>
    <artifactId>gatun-presets</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>leptonica</artifactId>
  <version>1.87.0-0.1.0-SNAPSHOT</version>
  <name>Gatun preset for Leptonica</name>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0</url>
      <comments>The bindings</comments>
    </license>
    <license>
      <name>Leptonica</name>
      <url>https://spdx.org/licenses/Leptonica.html</url>
      <comments>Leptonica. META-INF/licenses has those of the libraries that are linked into it.</comments>
    </license>
    <license>
      <name>GPL-3.0-or-later WITH GCC-exception-3.1</name>
      <url>https://spdx.org/licenses/GCC-exception-3.1.html</url>
      <comments>GCC's runtime libraries, on Windows</comments>
    </license>
  </licenses>

  <properties>
    <preset.binaries>1.87.0-1.5.13</preset.binaries>
    <preset.unpackIn>initialize</preset.unpackIn>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
