# Infobind's own artifacts, and the Maven repository that holds them.
set(INFOBIND_URL "" CACHE STRING "The address of Infobind's Git repository, for its POMs")
set(infobind_repository "${PROJECT_BINARY_DIR}/packages/maven")

# infobind_write_pom(FILE ARTIFACT NAME text DESCRIPTION text [PACKAGING kind]
#                    [NEEDS group artifact version])
function(infobind_write_pom file artifact)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "NAME;DESCRIPTION;PACKAGING" "NEEDS")
  if(NOT arg_PACKAGING)
    set(arg_PACKAGING jar)
  endif()
  set(more "")
  if(INFOBIND_URL)
    string(REPLACE "&" "&amp;" url "${INFOBIND_URL}")
    string(APPEND more "
  <url>${url}</url>
  <scm>
    <url>${url}</url>
    <connection>scm:git:${url}</connection>
  </scm>")
  endif()
  if(arg_NEEDS)
    list(POP_FRONT arg_NEEDS group needed version)
    string(APPEND more "
  <dependencies>
    <dependency>
      <groupId>${group}</groupId>
      <artifactId>${needed}</artifactId>
      <version>${version}</version>
    </dependency>
  </dependencies>")
  endif()
  configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/pom.xml.in" "${file}" @ONLY)
endfunction()

# infobind_publish(ARTIFACT POM file [JAR file SOURCES file... [CLASS_PATH jar...]])
#
# Has the target infobind_repository put an artifact there, with its sources and its Javadoc.
function(infobind_publish artifact)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "POM;JAR" "SOURCES;CLASS_PATH")
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/PublishArtifact.cmake")
  set(folder "${infobind_repository}/org/infobind/${artifact}")
  list(JOIN arg_CLASS_PATH ":" class_path)
  add_custom_command(OUTPUT "${folder}/maven-metadata.xml"
    COMMAND "${CMAKE_COMMAND}" "-DARTIFACT=${artifact}" "-DVERSION=${PROJECT_VERSION}"
            "-DFOLDER=${folder}" "-DPOM=${arg_POM}" "-DJAR=${arg_JAR}" "-DSOURCES=${arg_SOURCES}"
            "-DCLASS_PATH=${class_path}" "-DJAVADOC_TOOL=${Java_JAVADOC_EXECUTABLE}"
            "-DJAR_TOOL=${Java_JAR_EXECUTABLE}" "-DWORK=${CMAKE_CURRENT_BINARY_DIR}/${artifact}.published"
            -P "${script}"
    DEPENDS "${script}" "${arg_POM}" ${arg_JAR} ${arg_SOURCES}
    COMMENT "Publishing ${artifact}"
    VERBATIM)
  target_sources(infobind_repository PRIVATE "${folder}/maven-metadata.xml")
endfunction()
