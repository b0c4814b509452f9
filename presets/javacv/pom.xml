<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.gatun</groupId>
    <artifactId>gatun-presets</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>javacv</artifactId>
  <name>Gatun's grabber, recorder and filter</name>

  <properties>
    <gatun.skip>true</gatun.skip>
    <preset.nullChecked>dev.gatun.javacv</preset.nullChecked>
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
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- A heap of one size that is resident from the start, so that a test sees native memory alone. -->
          <argLine>--enable-native-access=ALL-UNNAMED -Xms128m -Xmx128m -XX:+AlwaysPreTouch</argLine>
          <additionalClasspathElements combine.self="override">
            <additionalClasspathElement>${project.basedir}/../ffmpeg/target/native/${preset.classifier}</additionalClasspathElement>
            <additionalClasspathElement>${project.basedir}/../opencv/target/native/${preset.classifier}</additionalClasspathElement>
            <additionalClasspathElement>${project.basedir}/../openblas/target/native/${preset.classifier}</additionalClasspathElement>
          </additionalClasspathElements>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
