<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.gatun</groupId>
    <artifactId>gatun-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>gatun-runtime-platform</artifactId>
  <name>Gatun platform artifact for the runtime</name>
  <description>The runtime with JavaCPP's native half, which its typed pointers need.</description>

  <!-- Not javacpp-platform: that takes any -Djavacpp.platform for a classifier of its own, and fails to resolve a
       misspelt one or one with an extension before anything can explain why. -->
  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <natives.linux-x86_64>linux-x86_64</natives.linux-x86_64>
    <natives.linux-arm64>linux-arm64</natives.linux-arm64>
    <natives.macosx-arm64>macosx-arm64</natives.macosx-arm64>
    <natives.windows-x86_64>windows-x86_64</natives.windows-x86_64>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.gatun</groupId>
      <artifactId>gatun-runtime</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.bytedeco</groupId>
      <artifactId>javacpp</artifactId>
      <version>${javacpp.version}</version>
      <classifier>${natives.linux-x86_64}</classifier>
    </dependency>
    <dependency>
      <groupId>org.bytedeco</groupId>
      <artifactId>javacpp</artifactId>
      <version>${javacpp.version}</version>
      <classifier>${natives.linux-arm64}</classifier>
    </dependency>
    <dependency>
      <groupId>org.bytedeco</groupId>
      <artifactId>javacpp</artifactId>
      <version>${javacpp.version}</version>
      <classifier>${natives.macosx-arm64}</classifier>
    </dependency>
    <dependency>
      <groupId>org.bytedeco</groupId>
      <artifactId>javacpp</artifactId>
      <version>${javacpp.version}</version>
      <classifier>${natives.windows-x86_64}</classifier>
    </dependency>
  </dependencies>

  <!-- Naming a platform leaves the others out: with no classifier, a dependency is JavaCPP's plain jar. -->
  <profiles>
    <profile>
      <id>only-linux-x86_64</id>
      <activation>
        <property>
          <name>javacpp.platform</name>
          <value>linux-x86_64</value>
        </property>
      </activation>
      <properties>
        <natives.linux-arm64/>
        <natives.macosx-arm64/>
        <natives.windows-x86_64/>
      </properties>
    </profile>
    <profile>
      <id>only-linux-arm64</id>
      <activation>
        <property>
          <name>javacpp.platform</name>
          <value>linux-arm64</value>
        </property>
      </activation>
      <properties>
        <natives.linux-x86_64/>
        <natives.macosx-arm64/>
        <natives.windows-x86_64/>
      </properties>
    </profile>
    <profile>
      <id>only-macosx-arm64</id>
      <activation>
        <property>
          <name>javacpp.platform</name>
          <value>macosx-arm64</value>
        </property>
      </activation>
      <properties>
        <natives.linux-x86_64/>
        <natives.linux-arm64/>
        <natives.windows-x86_64/>
      </properties>
    </profile>
    <profile>
      <id>only-windows-x86_64</id>
      <activation>
        <property>
          <name>javacpp.platform</name>
          <value>windows-x86_64</value>
        </property>
      </activation>
      <properties>
        <natives.linux-x86_64/>
        <natives.linux-arm64/>
        <natives.macosx-arm64/>
      </properties>
    </profile>
  </profiles>
</project>
