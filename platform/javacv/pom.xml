<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.gatun</groupId>
    <artifactId>gatun-platform</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>javacv-platform</artifactId>
  <name>Gatun platform artifact for the grabber, recorder and filter</name>

  <properties>
    <javacpp.moduleId>javacv</javacpp.moduleId>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.gatun</groupId>
      <artifactId>javacv</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.gatun</groupId>
      <artifactId>ffmpeg-platform</artifactId>
      <version>8.0.1-0.1.0-SNAPSHOT</version>
    </dependency>
    <dependency>
      <groupId>dev.gatun</groupId>
      <artifactId>opencv-platform</artifactId>
      <version>4.13.0-0.1.0-SNAPSHOT</version>
    </dependency>
  </dependencies>
</project>
