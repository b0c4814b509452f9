<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.gatun</groupId>
    <artifactId>gatun-presets</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>opencv-highgui</artifactId>
  <version>4.13.0-0.1.0-SNAPSHOT</version>
  <name>Gatun preset for OpenCV's windows</name>

  <properties>
    <preset.base>opencv</preset.base>
    <preset.root>openblas</preset.root>
    <!-- It shares the package of the global classes with opencv, which two modules cannot. -->
    <moditect.skip>true</moditect.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.gatun</groupId>
      <artifactId>opencv</artifactId>
      <version>4.13.0-0.1.0-SNAPSHOT</version>
    </dependency>
  </dependencies>
</project>
