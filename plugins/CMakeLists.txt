# The Maven repository: the runtime, and each plugin whose build tool is installed. The plugins are
# compiled against that tool's own jars, so nothing is downloaded.
add_custom_target(infobind_repository ALL)
add_dependencies(infobind_repository infobind_runtime)

get_property(runtime_sources TARGET infobind_runtime PROPERTY JAVA_SOURCES)
infobind_publish(infobind-runtime POM "${infobind_runtime_pom}" JAR "${infobind_runtime_jar}"
  SOURCES ${runtime_sources})

configure_file(common/org/infobind/build/Version.java.in Version.java @ONLY)

# The arguments after `tool` are its jars.
function(add_plugin tool)
  set(artifact infobind-${tool}-plugin)
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${tool}")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS common/*.java ${tool}/java/*.java)
  list(APPEND sources "${CMAKE_CURRENT_BINARY_DIR}/Version.java")
  file(GLOB_RECURSE resources CONFIGURE_DEPENDS
    RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/${tool}" ${tool}/resources/*)
  foreach(resource IN LISTS resources)
    configure_file(${tool}/${resource} "${folder}/${resource}" @ONLY)
  endforeach()
  configure_file("${PROJECT_SOURCE_DIR}/LICENSE" "${folder}/resources/META-INF/LICENSE" COPYONLY)
  list(TRANSFORM resources PREPEND "${folder}/")
  list(JOIN ARGN ":" class_path)
  add_custom_command(OUTPUT "${folder}/plugin.jar"
    COMMAND "${CMAKE_COMMAND}" -E rm -rf classes
    COMMAND "${CMAKE_COMMAND}" -E copy_directory resources classes
    COMMAND "${Java_JAVAC_EXECUTABLE}" ${infobind_javac_flags} -Xlint:-classfile -proc:none
            -cp "${class_path}" -d classes ${sources}
    COMMAND "${Java_JAR_EXECUTABLE}" --create --file plugin.jar --date 2000-01-01T00:00:00Z
            -C classes .
    DEPENDS ${sources} ${resources}
    WORKING_DIRECTORY "${folder}"
    COMMENT "Building ${artifact}"
    VERBATIM)
  infobind_publish(${artifact} POM "${CMAKE_CURRENT_BINARY_DIR}/${tool}.pom"
    JAR "${folder}/plugin.jar" SOURCES ${sources} CLASS_PATH ${ARGN})
endfunction()

# Returns the jars of the tool that `program` starts which match the other arguments.
function(find_jars_of program result)
  if(NOT program)
    return()
  endif()
  file(REAL_PATH "${program}" program)
  cmake_path(SET home NORMALIZE "${program}/../..")
  list(TRANSFORM ARGN PREPEND "${home}lib/" OUTPUT_VARIABLE patterns)
  file(GLOB jars ${patterns})
  set(${result} "${jars}" PARENT_SCOPE)
endfunction()

set(description "Generates Java bindings from C and C++ headers")

find_program(INFOBIND_MAVEN mvn DOC "Maven 3, whose jars its plugin is compiled against")
find_jars_of("${INFOBIND_MAVEN}" maven_jars maven-*.jar *plexus*.jar)
if(maven_jars)
  # Maven 3.8 gives a plugin that names no plexus-utils a version from 2006, which few mirrors have.
  infobind_write_pom(maven.pom infobind-maven-plugin PACKAGING maven-plugin
    NAME "Infobind Maven plugin" DESCRIPTION "${description}"
    NEEDS org.codehaus.plexus plexus-utils 3.4.2)
  add_plugin(maven ${maven_jars})
else()
  message(STATUS "The Maven plugin is left out, since INFOBIND_MAVEN names no Maven")
endif()

find_program(INFOBIND_GRADLE gradle HINTS "${PROJECT_BINARY_DIR}/tools/gradle/bin"
  DOC "Gradle 8, whose jars its plugin is compiled against")
find_jars_of("${INFOBIND_GRADLE}" gradle_jars gradle-*-[89].*.jar plugins/gradle-*-[89].*.jar)
if(gradle_jars)
  find_jars_of("${INFOBIND_GRADLE}" gradle_jars *.jar plugins/gradle-*java*.jar plugins/gradle-*jvm*.jar)
  infobind_write_pom(gradle.pom infobind-gradle-plugin
    NAME "Infobind Gradle plugin" DESCRIPTION "${description}")
  add_plugin(gradle ${gradle_jars})
  # Gradle finds a plugin through an artifact that is named after its id.
  infobind_write_pom(marker.pom org.infobind.gradle.plugin PACKAGING pom
    NAME "Infobind Gradle plugin marker" DESCRIPTION "${description}"
    NEEDS org.infobind infobind-gradle-plugin ${PROJECT_VERSION})
  infobind_publish(org.infobind.gradle.plugin POM "${CMAKE_CURRENT_BINARY_DIR}/marker.pom")
else()
  message(STATUS "The Gradle plugin is left out, since INFOBIND_GRADLE names no Gradle 8 or 9")
endif()
