<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.gatun</groupId>
    <artifactId>gatun-platform</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>cuda-platform</artifactId>
  <version>13.0-0.1.0-SNAPSHOT</version>
  <name>Gatun platform artifact for CUDA</name>

  <properties>
    <javacpp.moduleId>cuda</javacpp.moduleId>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.gatun</groupId>
      <artifactId>cuda</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.gatun</groupId>
      <artifactId>cuda</artifactId>
      <version>${project.version}</version>
      <classifier>${javacpp.platform.linux-x86_64}</classifier>
    </dependency>
    <dependency>
      <groupId>dev.gatun</groupId>
      <artifactId>cuda</artifactId>
      <version>${project.version}</version>
      <classifier>${javacpp.platform.linux-arm64}</classifier>
    </dependency>
    <dependency>
      <groupId>dev.gatun</groupId>
      <artifactId>cuda</artifactId>
      <version>${project.version}</version>
      <classifier>${javacpp.platform.macosx-arm64}</classifier>
    </dependency>
    <dependency>
      <groupId>dev.gatun</groupId>
      <artifactId>cuda</artifactId>
      <version>${project.version}</version>
      <classifier>${javacpp.platform.windows-x86_64}</classifier>
    </dependency>
  </dependencies>

  <!-- This classifier is small, since it bundles nothing, and the runtime passes it over where CUDA is not installed. -->
  <profiles>
    <profile>
      <id>every-platform</id>
      <activation>
        <property>
          <name>!javacpp.platform</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>dev.gatun</groupId>
          <artifactId>cuda</artifactId>
          <version>${project.version}</version>
          <classifier>linux-x86_64-cuda</classifier>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
