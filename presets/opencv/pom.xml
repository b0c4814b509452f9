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

  <properties>
    <presets.release>17</presets.release>
    <opencv.binaries>4.13.0-1.5.13</opencv.binaries>
    <openblas.binaries>0.3.31-1.5.13</openblas.binaries>
    <preset.lacks.windows-x86_64>its binaries for windows-x86_64 are C++ that links only with MSVC, and its API file has no reading by MSVC.</preset.lacks.windows-x86_64>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <executions>
          <!-- The linker looks for names with no version. Only what the modules need is bundled. -->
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
                  <includes>**/libopencv_*</includes>
                  <outputDirectory>${preset.prefix}/lib</outputDirectory>
                  <fileMappers>
                    <org.codehaus.plexus.components.io.filemappers.RegExpFileMapper>
                      <pattern>^.*/([^/.]+?)(?:\.\d+)*(\.so|\.dylib)[.\d]*$</pattern>
                      <replacement>$1$2</replacement>
                    </org.codehaus.plexus.components.io.filemappers.RegExpFileMapper>
                  </fileMappers>
                </artifactItem>
                <artifactItem>
                  <groupId>org.bytedeco</groupId>
                  <artifactId>openblas</artifactId>
                  <version>${openblas.binaries}</version>
                  <classifier>${preset.platform}</classifier>
                  <includes>**/*.so*,**/*.dylib</includes>
                  <excludes>**/*jni*,**/libgcc_s.so*,**/libgfortran.dylib</excludes>
                  <outputDirectory>${preset.prefix}/lib</outputDirectory>
                  <fileMappers>
                    <org.codehaus.plexus.components.io.filemappers.RegExpFileMapper>
                      <pattern>^.*/([^/.]+?)(?:\.\d+)*(\.so|\.dylib)[.\d]*$</pattern>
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
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <preset.include>${preset.prefix}/include</preset.include>
            <preset.libraries>${preset.natives}/dev/gatun/opencv/opencv_core/${preset.platform}</preset.libraries>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
