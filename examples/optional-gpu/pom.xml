<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>org.example</groupId>
  <artifactId>optional-gpu</artifactId>
  <version>1.0</version>

  <properties>
    <gatun.version>0.1.0-SNAPSHOT</gatun.version>
    <maven.compiler.source>22</maven.compiler.source>
    <maven.compiler.target>22</maven.compiler.target>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <toolchain.jdk.version>[22,)</toolchain.jdk.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.gatun</groupId>
      <artifactId>gatun-runtime-platform</artifactId>
      <version>${gatun.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-toolchains-plugin</artifactId>
        <version>3.2.0</version>
        <executions><execution><goals><goal>select-jdk-toolchain</goal></goals></execution></executions>
      </plugin>
      <!-- Each build adds its target's libraries to target/classes, so one jar can hold several classifiers. -->
      <plugin>
        <groupId>dev.gatun</groupId>
        <artifactId>gatun-maven-plugin</artifactId>
        <version>${gatun.version}</version>
        <executions><execution><goals><goal>bind</goal></goals></execution></executions>
      </plugin>
    </plugins>
  </build>
</project>
