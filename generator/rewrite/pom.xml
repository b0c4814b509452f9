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

  <artifactId>gatun-rewrite</artifactId>
  <name>Gatun recipe for OpenRewrite</name>
  <description>Moves a program from the JavaCPP Presets and JavaCV to Gatun's.</description>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <!-- That of rewrite-maven-plugin 6.46.1, which the manual names. -->
    <rewrite.version>8.89.0</rewrite.version>
  </properties>

  <dependencies>
    <!-- OpenRewrite's plugins bring these. -->
    <dependency>
      <groupId>org.openrewrite</groupId>
      <artifactId>rewrite-java</artifactId>
      <version>${rewrite.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.openrewrite</groupId>
      <artifactId>rewrite-xml</artifactId>
      <version>${rewrite.version}</version>
      <scope>provided</scope>
    </dependency>

    <!-- A parser works with one JDK's compiler, and OpenRewrite picks the newest that fits. -->
    <dependency>
      <groupId>org.openrewrite</groupId>
      <artifactId>rewrite-java-21</artifactId>
      <version>${rewrite.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.openrewrite</groupId>
      <artifactId>rewrite-java-25</artifactId>
      <version>${rewrite.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.bytedeco</groupId>
      <artifactId>javacpp</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.5.1</version>
        <executions>
          <!-- The recipe knows Gatun's side from the presets as they are now, so it has no table to keep up. -->
          <execution>
            <id>index</id>
            <phase>process-classes</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>java</executable>
              <arguments>
                <argument>-XX:TieredStopAtLevel=1</argument>
                <argument>--class-path</argument>
                <argument>${project.build.outputDirectory}</argument>
                <argument>dev.gatun.rewrite.index.IndexWriter</argument>
                <argument>${project.basedir}/../../presets</argument>
                <argument>${project.version}</argument>
                <argument>${project.build.outputDirectory}/dev/gatun/rewrite/api</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
