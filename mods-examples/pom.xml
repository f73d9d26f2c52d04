<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.borough</groupId>
    <artifactId>borough</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>mods-examples</artifactId>
  <packaging>pom</packaging>
  <description>Example mods. Each depends on the mod API alone, and is tested with the harness.</description>

  <modules>
    <module>starter</module>
    <module>alpine</module>
    <module>treeline</module>
    <module>snowfall</module>
    <module>districts</module>
    <module>no-ads</module>
    <module>smog</module>
    <module>horizon</module>
    <module>tree-keeper</module>
    <module>pollution</module>
    <module>rogue</module>
  </modules>

  <dependencies>
    <dependency>
      <groupId>dev.borough</groupId>
      <artifactId>mod-api</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>full</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <modules>
        <module>windfall</module>
      </modules>
      <dependencies>
        <dependency>
          <groupId>dev.borough</groupId>
          <artifactId>test-harness</artifactId>
          <version>${project.version}</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
