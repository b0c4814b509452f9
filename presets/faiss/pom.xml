<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.gatun</groupId>
    <artifactId>gatun-presets</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>faiss</artifactId>
  <version>1.10.0-0.1.0-SNAPSHOT</version>
  <name>Gatun preset for Faiss</name>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0</url>
      <comments>The bindings</comments>
    </license>
    <license>
      <name>MIT</name>
      <url>https://spdx.org/licenses/MIT.html</url>
      <comments>Faiss</comments>
    </license>
    <license>
      <name>GPL-3.0-or-later WITH GCC-exception-3.1</name>
      <url>https://spdx.org/licenses/GCC-exception-3.1.html</url>
      <comments>GCC's OpenMP</comments>
    </license>
  </licenses>

  <properties>
    <preset.base>openblas</preset.base>
    <preset.lacks.linux-arm64>its binaries are pinned for linux-x86_64 only.</preset.lacks.linux-arm64>
    <preset.lacks.macosx-arm64>its binaries are pinned for linux-x86_64 only.</preset.lacks.macosx-arm64>
    <preset.lacks.windows-x86_64>its binaries are pinned for linux-x86_64 only.</preset.lacks.windows-x86_64>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.gatun</groupId>
      <artifactId>openblas</artifactId>
      <version>0.3.31-0.1.0-SNAPSHOT</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <environmentVariables>
            <LD_LIBRARY_PATH>${preset.prefix}/libstdcxx/lib</LD_LIBRARY_PATH>
          </environmentVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
