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

    <!-- PyTorch has no binaries for linux-arm64, and those for Windows link only with MSVC. -->
    <profile>
      <id>pytorch-linux-x86_64</id>
      <activation>
        <property><name>javacpp.platform</name><value>linux-x86_64</value></property>
      </activation>
      <modules><module>pytorch</module></modules>
    </profile>
    <profile>
      <id>pytorch-linux-x86_64-cuda</id>
      <activation>
        <property><name>javacpp.platform</name><value>linux-x86_64-cuda</value></property>
      </activation>
      <modules><module>pytorch</module></modules>
    </profile>
    <profile>
      <id>pytorch-macosx-arm64</id>
      <activation>
        <property><name>javacpp.platform</name><value>macosx-arm64</value></property>
      </activation>
      <modules><module>pytorch</module></modules>
    </profile>
    <profile>
      <id>pytorch-windows-x86_64</id>
      <activation>
        <property><name>javacpp.platform</name><value>windows-x86_64</value></property>
        <os><family>windows</family></os>
      </activation>
      <modules><module>pytorch</module></modules>
    </profile>
    <profile>
      <id>pytorch-on-x86_64</id>
      <activation>
        <property><name>!javacpp.platform</name></property>
        <os><arch>amd64</arch></os>
      </activation>
      <modules><module>pytorch</module></modules>
    </profile>
    <profile>
      <id>pytorch-on-a-mac</id>
      <activation>
        <property><name>!javacpp.platform</name></property>
        <os><family>mac</family></os>
      </activation>
      <modules><module>pytorch</module></modules>
    </profile>
  </profiles>
</project>
