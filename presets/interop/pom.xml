<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.gatun</groupId>
    <artifactId>gatun-presets</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>interop</artifactId>
  <name>Gatun's conversions between frames, matrices and tensors</name>

  <properties>
    <presets.release/>
    <gatun.skip>true</gatun.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.gatun</groupId>
      <artifactId>ffmpeg</artifactId>
      <version>8.0.1-0.1.0-SNAPSHOT</version>
    </dependency>
    <dependency>
      <groupId>dev.gatun</groupId>
      <artifactId>opencv</artifactId>
      <version>4.13.0-0.1.0-SNAPSHOT</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>dev.gatun</groupId>
      <artifactId>pytorch</artifactId>
      <version>2.10.0-0.1.0-SNAPSHOT</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.bytedeco</groupId>
      <artifactId>opencv</artifactId>
      <version>4.13.0-1.5.13</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.bytedeco</groupId>
      <artifactId>opencv</artifactId>
      <version>4.13.0-1.5.13</version>
      <classifier>linux-x86_64</classifier>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.bytedeco</groupId>
      <artifactId>openblas</artifactId>
      <version>0.3.31-1.5.13</version>
      <classifier>linux-x86_64</classifier>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <additionalClasspathElements combine.self="override">
            <additionalClasspathElement>${project.basedir}/../ffmpeg/target/native/${preset.classifier}</additionalClasspathElement>
            <additionalClasspathElement>${project.basedir}/../opencv/target/native/${preset.classifier}</additionalClasspathElement>
            <additionalClasspathElement>${project.basedir}/../pytorch/target/native/${preset.classifier}</additionalClasspathElement>
            <additionalClasspathElement>${project.basedir}/../openblas/target/native/${preset.classifier}</additionalClasspathElement>
          </additionalClasspathElements>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
