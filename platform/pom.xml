<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.gatun</groupId>
    <artifactId>gatun-presets</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../presets/pom.xml</relativePath>
  </parent>

  <artifactId>gatun-platform</artifactId>
  <packaging>pom</packaging>

  <name>Gatun platform artifacts</name>
  <description>Each brings a preset with its native libraries: for all platforms, or for -Djavacpp.platform.</description>

  <modules>
    <module>cuda</module>
    <module>zlib</module>
    <module>ffmpeg</module>
    <module>openblas</module>
    <module>opencv</module>
    <module>opencv-contrib</module>
    <module>opencv-highgui</module>
    <module>pytorch</module>
    <module>faiss</module>
    <module>leptonica</module>
    <module>tesseract</module>
    <module>onnxruntime</module>
    <module>javacv</module>
  </modules>

  <dependencies>
    <dependency>
      <groupId>dev.gatun</groupId>
      <artifactId>gatun-runtime-platform</artifactId>
      <version>${gatun.version}</version>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <executions>
            <execution>
              <id>default-jar</id>
              <configuration>
                <archive>
                  <manifestEntries>
                    <Automatic-Module-Name>dev.gatun.${javacpp.moduleId}.platform</Automatic-Module-Name>
                  </manifestEntries>
                </archive>
              </configuration>
            </execution>
          </executions>
        </plugin>
      </plugins>
    </pluginManagement>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>installed-classifiers</id>
            <phase>verify</phase>
            <goals>
              <goal>bsh-property</goal>
            </goals>
            <configuration>
              <source>if (!"pom".equals(project.getPackaging())) source(project.getBasedir() + "/../installed.bsh");</source>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <!-- The parent asks for every platform's -cuda classifier, or for this machine's plain one. Only one exists. -->
  <profiles>
    <profile>
      <id>cuda-in-the-platform-name</id>
      <activation>
        <property>
          <name>javacpp.platform</name>
          <value>linux-x86_64-cuda</value>
        </property>
      </activation>
      <properties>
        <javacpp.platform.macosx-arm64/>
      </properties>
    </profile>
    <profile>
      <id>cuda-as-the-extension</id>
      <activation>
        <property>
          <name>javacpp.platform.extension</name>
          <value>-cuda</value>
        </property>
      </activation>
      <properties>
        <javacpp.platform.linux-arm64/>
        <javacpp.platform.macosx-arm64/>
        <javacpp.platform.windows-x86_64/>
      </properties>
    </profile>
  </profiles>
</project>
