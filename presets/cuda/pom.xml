<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.gatun</groupId>
    <artifactId>gatun-presets</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>cuda</artifactId>
  <version>13.0-0.1.0-SNAPSHOT</version>
  <name>Gatun preset for CUDA</name>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0</url>
      <comments>The bindings and the stubs</comments>
    </license>
    <license>
      <name>NVIDIA CUDA Toolkit EULA</name>
      <url>https://docs.nvidia.com/cuda/eula/</url>
      <comments>What the bindings take from CUDA's headers. No jar holds CUDA's libraries.</comments>
    </license>
    <license>
      <name>BSD-3-Clause</name>
      <url>https://spdx.org/licenses/BSD-3-Clause.html</url>
      <comments>What they take from NCCL's header</comments>
    </license>
  </licenses>

  <properties>
    <presets.release/>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- No jar holds CUDA's libraries, so the tests use the pinned ones that the build linked. -->
          <environmentVariables>
            <LD_LIBRARY_PATH>${preset.prefix}/targets/x86_64-linux/lib:${preset.prefix}/lib:${preset.prefix}/libstdcxx/lib:${env.LD_LIBRARY_PATH}</LD_LIBRARY_PATH>
          </environmentVariables>
          <systemPropertyVariables>
            <built.classifier>${preset.classifier}</built.classifier>
          </systemPropertyVariables>
          <!-- cuFile writes its log where it runs. -->
          <workingDirectory>${project.build.directory}</workingDirectory>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- CI names a JVM to run the tests on Java 17 and 21, which have no MemorySegment. -->
    <profile>
      <id>older-java</id>
      <activation>
        <property>
          <name>jvm</name>
        </property>
      </activation>
      <properties>
        <surefire.excludes>**/DirectFileTest*</surefire.excludes>
      </properties>
    </profile>
  </profiles>
</project>
