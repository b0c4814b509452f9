<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.gatun</groupId>
    <artifactId>gatun-presets</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>pytorch</artifactId>
  <version>2.10.0-0.1.0-SNAPSHOT</version>
  <name>Gatun preset for PyTorch</name>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0</url>
      <comments>The bindings</comments>
    </license>
    <license>
      <name>BSD-3-Clause</name>
      <url>https://spdx.org/licenses/BSD-3-Clause.html</url>
      <comments>PyTorch</comments>
    </license>
    <license>
      <name>GPL-3.0-or-later WITH GCC-exception-3.1</name>
      <url>https://spdx.org/licenses/GCC-exception-3.1.html</url>
      <comments>GCC's runtime libraries</comments>
    </license>
    <license>
      <name>Apache-2.0 WITH LLVM-exception</name>
      <url>https://spdx.org/licenses/LLVM-exception.html</url>
      <comments>LLVM's OpenMP</comments>
    </license>
  </licenses>

  <properties>
    <presets.release/>
    <maven.compiler.testRelease>22</maven.compiler.testRelease>
    <pytorch.binaries>2.10.0-1.5.13</pytorch.binaries>
    <preset.base>openblas</preset.base>
    <pytorch.include>${project.basedir}/cppbuild/headers/include</pytorch.include>
    <!-- Given to each item: with patterns shared by all, the plugin misses its marker and unpacks in every build. -->
    <pytorch.libraries>**/*.so*,**/*.dylib,**/*.dll,**/*.lib</pytorch.libraries>
    <pytorch.unwanted>**/*jni*,**/libgcc_s.so*</pytorch.unwanted>
    <preset.lacks.linux-arm64>it has no binaries for linux-arm64.</preset.lacks.linux-arm64>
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
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>classifiers-of-the-binaries</id>
            <phase>initialize</phase>
            <goals>
              <goal>regex-properties</goal>
            </goals>
            <configuration>
              <regexPropertySettings>
                <regexPropertySetting>
                  <name>pytorch.classifier</name>
                  <value>${preset.classifier}</value>
                  <regex>-cuda$</regex>
                  <replacement>-gpu</replacement>
                  <failIfNoMatch>false</failIfNoMatch>
                </regexPropertySetting>
              </regexPropertySettings>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <executions>
          <execution>
            <id>binaries</id>
            <phase>initialize</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>org.bytedeco</groupId>
                  <artifactId>pytorch</artifactId>
                  <version>${pytorch.binaries}</version>
                  <classifier>${pytorch.classifier}</classifier>
                  <includes>${pytorch.libraries}</includes>
                  <excludes>${pytorch.unwanted}</excludes>
                  <fileMappers>
                    <org.codehaus.plexus.components.io.filemappers.FlattenFileMapper/>
                  </fileMappers>
                </artifactItem>
              </artifactItems>
              <outputDirectory>${preset.prefix}/lib</outputDirectory>
              <markersDirectory>${preset.prefix}/unpacked</markersDirectory>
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
            <includePath>${pytorch.include}</includePath>
            <includePath>${pytorch.include}/torch/csrc/api/include</includePath>
          </includePaths>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- A heap of one size that is resident from the start, so that MemoryTest sees native memory alone. -->
          <argLine>--enable-native-access=ALL-UNNAMED -Xms256m -Xmx256m -XX:+AlwaysPreTouch</argLine>
          <!-- The tests' tensors are small, and threads that spin for work only slow them. -->
          <environmentVariables>
            <OMP_NUM_THREADS>1</OMP_NUM_THREADS>
            <!-- Only the build for CUDA has these folders. -->
            <LD_LIBRARY_PATH>${preset.prefix}/cuda/targets/x86_64-linux/lib:${preset.prefix}/cuda/lib</LD_LIBRARY_PATH>
          </environmentVariables>
          <systemPropertyVariables>
            <pytorch.include>${pytorch.include}</pytorch.include>
            <pytorch.classifier>${preset.classifier}</pytorch.classifier>
            <javacpp.parser.skip>${preset.skipParser}</javacpp.parser.skip>
          </systemPropertyVariables>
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
        <surefire.excludes>**/JavaMemoryTest*</surefire.excludes>
      </properties>
    </profile>
    <profile>
      <id>not-on-windows</id>
      <activation>
        <os><family>unix</family></os>
      </activation>
      <properties>
        <preset.lacks.windows-x86_64>its binaries for windows-x86_64 link only with MSVC, so build it on Windows.</preset.lacks.windows-x86_64>
      </properties>
    </profile>
  </profiles>
</project>
