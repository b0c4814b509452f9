<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.gatun</groupId>
    <artifactId>gatun-platform</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>opencv-highgui-platform</artifactId>
  <version>4.13.0-0.1.0-SNAPSHOT</version>
  <name>Gatun platform artifact for OpenCV's windows</name>

  <properties>
    <javacpp.moduleId>opencv.highgui</javacpp.moduleId>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.gatun</groupId>
      <artifactId>opencv-highgui</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.gatun</groupId>
      <artifactId>opencv-highgui</artifactId>
      <version>${project.version}</version>
      <classifier>${javacpp.platform.linux-x86_64}</classifier>
    </dependency>
    <dependency>
      <groupId>dev.gatun</groupId>
      <artifactId>opencv-highgui</artifactId>
      <version>${project.version}</version>
      <classifier>${javacpp.platform.linux-arm64}</classifier>
    </dependency>
    <dependency>
      <groupId>dev.gatun</groupId>
      <artifactId>opencv-highgui</artifactId>
      <version>${project.version}</version>
      <classifier>${javacpp.platform.macosx-arm64}</classifier>
    </dependency>
    <dependency>
      <groupId>dev.gatun</groupId>
      <artifactId>opencv-platform</artifactId>
      <version>4.13.0-0.1.0-SNAPSHOT</version>
    </dependency>
  </dependencies>
</project>
