<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.gatun</groupId>
    <artifactId>gatun-presets</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>opencv</artifactId>
  <version>4.13.0-0.1.0-SNAPSHOT</version>
  <name>Gatun preset for OpenCV</name>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0</url>
      <comments>The bindings, and OpenCV. META-INF/licenses has those of the libraries that are linked into it.</comments>
    </license>
  </licenses>

  <properties>
    <opencv.binaries>4.13.0-1.5.13</opencv.binaries>
    <preset.base>openblas</preset.base>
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
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <executions>
          <!-- The linker looks for names with no version, and a DLL keeps its own. Only what the modules need is bundled. -->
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
                  <artifactId>opencv</artifactId>
                  <version>${opencv.binaries}</version>
                  <classifier>${preset.platform}</classifier>
                  <includes>**/libopencv_*,**/opencv_*.dll,**/opencv_*.lib</includes>
                  <outputDirectory>${preset.prefix}/lib</outputDirectory>
                  <fileMappers>
                    <org.codehaus.plexus.components.io.filemappers.RegExpFileMapper>
                      <pattern>^.*/([^/.]+?)(?:\.\d+|\d{3,}(?=\.lib))*(\.so|\.dylib|\.dll|\.lib)[.\d]*$</pattern>
                      <replacement>$1$2</replacement>
                    </org.codehaus.plexus.components.io.filemappers.RegExpFileMapper>
                  </fileMappers>
                </artifactItem>
              </artifactItems>
              <markersDirectory>${preset.prefix}/unpacked-libraries</markersDirectory>
            </configuration>
          </execution>
          <!-- With the licences of what is linked into the libraries. -->
          <execution>
            <id>headers</id>
            <phase>initialize</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>org.bytedeco</groupId>
                  <artifactId>opencv</artifactId>
                  <version>${opencv.binaries}</version>
                  <classifier>${preset.platform}</classifier>
                  <includes>**/include/opencv2/**,**/share/licenses/**</includes>
                  <outputDirectory>${preset.prefix}</outputDirectory>
                  <fileMappers>
                    <org.codehaus.plexus.components.io.filemappers.RegExpFileMapper>
                      <pattern>^org/bytedeco/opencv/[^/]+/(?:share/)?(.*)</pattern>
                      <replacement>$1</replacement>
                    </org.codehaus.plexus.components.io.filemappers.RegExpFileMapper>
                  </fileMappers>
                </artifactItem>
              </artifactItems>
              <markersDirectory>${preset.prefix}/unpacked-headers</markersDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>not-on-windows</id>
      <activation>
        <os><family>unix</family></os>
      </activation>
      <properties>
        <preset.lacks.windows-x86_64>its binaries for windows-x86_64 link only with MSVC, so build it on Windows.</preset.lacks.windows-x86_64>
      </properties>
    </profile>

    <!-- The jar for Windows lacks the licences of what is linked into its libraries. -->
    <profile>
      <id>licenses-for-windows</id>
      <activation>
        <property><name>javacpp.platform</name><value>windows-x86_64</value></property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <executions>
              <execution>
                <id>licenses</id>
                <phase>initialize</phase>
                <goals>
                  <goal>unpack</goal>
                </goals>
                <configuration>
                  <artifactItems>
                    <artifactItem>
                      <groupId>org.bytedeco</groupId>
                      <artifactId>opencv</artifactId>
                      <version>${opencv.binaries}</version>
                      <classifier>linux-x86_64</classifier>
                      <includes>**/share/licenses/**</includes>
                      <outputDirectory>${preset.prefix}</outputDirectory>
                      <fileMappers>
                        <org.codehaus.plexus.components.io.filemappers.RegExpFileMapper>
                          <pattern>^.*/share/(.*)</pattern>
                          <replacement>$1</replacement>
                        </org.codehaus.plexus.components.io.filemappers.RegExpFileMapper>
                      </fileMappers>
                    </artifactItem>
                  </artifactItems>
                  <markersDirectory>${preset.prefix}/unpacked-licenses</markersDirectory>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
