<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.gatun</groupId>
    <artifactId>gatun-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>gatun-runtime</artifactId>
  <name>Gatun runtime</name>
  <description>What programs that use generated bindings link: loading, ownership, errors and scratch memory.</description>

  <properties>
    <maven.compiler.release/>
  </properties>

  <dependencies>
    <!-- Bindings in Java style are compiled against it. -->
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.0</version>
    </dependency>
    <dependency>
      <groupId>org.bytedeco</groupId>
      <artifactId>javacpp</artifactId>
    </dependency>
    <dependency>
      <groupId>org.bytedeco</groupId>
      <artifactId>javacpp</artifactId>
      <version>${javacpp.version}</version>
      <classifier>${host.classifier}</classifier>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <!-- By default each + of strings is linked when it first runs, which slows a program's start. -->
          <compilerArgs combine.children="append">
            <arg>-XDstringConcat=inline</arg>
            <!-- Nothing else silences the warning about sun.misc.Unsafe. -->
            <arg>-XDignore.symbol.file</arg>
          </compilerArgs>
        </configuration>
        <executions>
          <!-- Classes for Java 17 that may name Java 22's library, so one plain jar serves both, shaded or not.
               OldestJavaTest checks which of them do. -->
          <execution>
            <id>default-compile</id>
            <configuration>
              <source>17</source>
              <target>17</target>
            </configuration>
          </execution>
          <!-- Apart, so that the rest is compiled and tested on the class path. -->
          <execution>
            <id>descriptor</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <release>17</release>
              <multiReleaseOutput>true</multiReleaseOutput>
              <compileSourceRoots>${project.basedir}/src/main/java9</compileSourceRoots>
              <compilerArgs combine.self="override"/>
              <annotationProcessorPaths combine.self="override"/>
            </configuration>
          </execution>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <release>22</release>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestEntries>
              <Multi-Release>true</Multi-Release>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
