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

  <artifactId>gatun-tests</artifactId>
  <name>Gatun tests</name>
  <description>End to end: a header goes in, and a Java program runs against it.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <!-- The JUnit tags of the slow tests. CONTRIBUTING.md says what each means. -->
    <excludedGroups>platforms,ffmpeg,opencv,pytorch,large</excludedGroups>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.gatun</groupId>
      <artifactId>gatun-cli</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- Most tests bind in this JVM, so it needs the tool's stack. -->
          <argLine>--enable-native-access=ALL-UNNAMED -Xss16m</argLine>
          <systemPropertyVariables>
            <tool.jar>${project.basedir}/../cli/target/lib/gatun.jar</tool.jar>
            <maven.home>${maven.home}</maven.home>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <!-- These tests run the packaged tool. -->
          <execution>
            <id>default-test</id>
            <phase>integration-test</phase>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- The slow tests, for x86-64 Linux: they install every target into the local repository, and run emulators. -->
    <profile>
      <id>platforms</id>
      <properties>
        <excludedGroups>ffmpeg,opencv,pytorch,large</excludedGroups>
      </properties>
    </profile>
  </profiles>
</project>
