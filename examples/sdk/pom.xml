<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.gatun</groupId>
    <artifactId>gatun-sdk</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath/>
  </parent>
  <groupId>org.example</groupId>
  <artifactId>tolls</artifactId>
  <version>1.0</version>
  <description>Works out what a ship pays to cross.</description>
  <url>https://example.org/tolls</url>
  <licenses><license><name>Apache-2.0</name></license></licenses>
  <developers><developer><name>The tolls authors</name></developer></developers>
  <scm><url>https://example.org/tolls.git</url></scm>
  <properties>
    <gatun.platforms>linux-x86_64,linux-arm64,macosx-arm64,windows-x86_64</gatun.platforms>
  </properties>
</project>
