<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.borough</groupId>
    <artifactId>borough</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>prefab-data</artifactId>
  <description>The mod base: themes, prefabs and maps, packed with the base game's systems.</description>

  <dependencies>
    <dependency>
      <groupId>dev.borough</groupId>
      <artifactId>base</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>../host/base/${borough.target}/classes</directory>
      </resource>
    </resources>
  </build>
</project>
