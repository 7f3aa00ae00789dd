<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <name>Infobind Maven plugin</name>
  <description>Generates Java bindings from C and C++ headers</description>
  <groupId>org.infobind</groupId>
  <artifactId>infobind-maven-plugin</artifactId>
  <version>@PROJECT_VERSION@</version>
  <goalPrefix>infobind</goalPrefix>
  <mojos>
    <mojo>
      <goal>generate</goal>
      <description>Adds the bindings to the project's sources and resources.</description>
      <phase>generate-sources</phase>
      <implementation>org.infobind.maven.GenerateMojo</implementation>
      <language>java</language>
      <instantiationStrategy>per-lookup</instantiationStrategy>
      <requiresProject>true</requiresProject>
      <threadSafe>true</threadSafe>
      <parameters>
        <parameter>
          <name>project</name>
          <type>org.apache.maven.project.MavenProject</type>
          <editable>false</editable>
          <description>The project to build.</description>
        </parameter>
        <parameter>
          <name>executable</name>
          <type>java.lang.String</type>
          <editable>true</editable>
          <description>The program's path, or its name on PATH.</description>
        </parameter>
        <parameter>
          <name>presets</name>
          <type>java.io.File[]</type>
          <editable>true</editable>
          <description>By default, the .json files of src/main/infobind.</description>
        </parameter>
        <parameter>
          <name>headers</name>
          <type>java.lang.String[]</type>
          <editable>true</editable>
          <description>Headers to bind without a preset, by path or by #include name.</description>
        </parameter>
        <parameter>
          <name>targetClass</name>
          <type>java.lang.String</type>
          <editable>true</editable>
          <description>The class to generate from the headers.</description>
        </parameter>
        <parameter>
          <name>links</name>
          <type>java.lang.String[]</type>
          <editable>true</editable>
          <description>The libraries of the headers, as -l names them.</description>
        </parameter>
        <parameter>
          <name>includeDirs</name>
          <type>java.io.File[]</type>
          <editable>true</editable>
          <description>Folders to search for headers.</description>
        </parameter>
        <parameter>
          <name>libraryDirs</name>
          <type>java.io.File[]</type>
          <editable>true</editable>
          <description>Folders to search for libraries. Shared ones found there travel in the jar.</description>
        </parameter>
        <parameter>
          <name>defines</name>
          <type>java.lang.String[]</type>
          <editable>true</editable>
          <description>Macros, as NAME or NAME=VALUE.</description>
        </parameter>
        <parameter>
          <name>platforms</name>
          <type>java.lang.String[]</type>
          <editable>true</editable>
          <description>Platforms to build for, such as linux-x86_64.</description>
        </parameter>
        <parameter>
          <name>strict</name>
          <type>boolean</type>
          <editable>true</editable>
          <description>Whether warnings fail the build.</description>
        </parameter>
        <parameter>
          <name>skip</name>
          <type>boolean</type>
          <editable>true</editable>
          <description>Whether to do nothing.</description>
        </parameter>
      </parameters>
      <configuration>
        <project default-value="${project}"/>
        <executable default-value="infobind">${infobind.executable}</executable>
        <strict default-value="false">${infobind.strict}</strict>
        <skip default-value="false">${infobind.skip}</skip>
      </configuration>
    </mojo>
  </mojos>
</plugin>
