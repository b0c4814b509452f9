<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.gatun</groupId>
    <artifactId>gatun-presets</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>ffmpeg</artifactId>
  <version>8.0.1-0.1.0-SNAPSHOT</version>
  <name>Gatun preset for FFmpeg</name>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0</url>
      <comments>The bindings</comments>
    </license>
    <license>
      <name>LGPL-3.0-or-later</name>
      <url>https://spdx.org/licenses/LGPL-3.0-or-later.html</url>
      <comments>FFmpeg. META-INF/licenses has those of the libraries that are linked into it.</comments>
    </license>
  </licenses>

  <properties>
    <ffmpeg.binaries>8.0.1-1.5.13</ffmpeg.binaries>
    <ffmpeg.include>${project.basedir}/cppbuild/headers/include</ffmpeg.include>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <executions>
          <!-- The linker looks for names with no version, but on Windows. Only what the six libraries need is bundled. -->
          <execution>
            <id>libraries</id>
            <phase>initialize</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>org.bytedeco</groupId>
                  <artifactId>ffmpeg</artifactId>
                  <version>${ffmpeg.binaries}</version>
                  <classifier>${preset.platform}</classifier>
                  <includes>**/*.so*,**/*.dylib,**/*.dll</includes>
                  <excludes>**/*jni*</excludes>
                  <outputDirectory>${preset.prefix}/lib</outputDirectory>
                  <fileMappers>
                    <org.codehaus.plexus.components.io.filemappers.RegExpFileMapper>
                      <pattern>^.*/([^/.]+?)(?:\.\d+)*(\.so|\.dylib|\.dll)[.\d]*$</pattern>
                      <replacement>$1$2</replacement>
                    </org.codehaus.plexus.components.io.filemappers.RegExpFileMapper>
                  </fileMappers>
                </artifactItem>
              </artifactItems>
              <markersDirectory>${preset.prefix}/unpacked-libraries</markersDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>dev.gatun</groupId>
        <artifactId>gatun-maven-plugin</artifactId>
        <version>${gatun.version}</version>
        <configuration>
          <includePaths combine.self="override">
            <includePath>${ffmpeg.include}</includePath>
          </includePaths>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <preset.include>${ffmpeg.include}</preset.include>
            <preset.libraries>${preset.natives}/dev/gatun/ffmpeg/avutil/${preset.platform}</preset.libraries>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
