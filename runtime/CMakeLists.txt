include(typed/TypedPointers.cmake)
include(indexer/Indexers.cmake)

set(stage "${CMAKE_CURRENT_BINARY_DIR}/jar")
include(native/Natives.cmake)

file(GLOB_RECURSE java_sources CONFIGURE_DEPENDS java/*.java)
infobind_write_typed_pointers("${CMAKE_CURRENT_BINARY_DIR}/typed" typed_sources)
infobind_write_indexers("${CMAKE_CURRENT_BINARY_DIR}/indexer" indexer_sources)
list(APPEND typed_sources ${indexer_sources})

file(CONFIGURE OUTPUT pom.properties
  CONTENT "groupId=org.infobind\nartifactId=infobind-runtime\nversion=${PROJECT_VERSION}\n")
set(metadata "${stage}/META-INF/maven/org.infobind/infobind-runtime")

# Loading is on every program's path to its first call. The JVM takes tens of milliseconds to link
# its first string concatenation, so javac is told to use StringBuilder instead.
add_custom_command(OUTPUT "${infobind_runtime_jar}"
  COMMAND "${CMAKE_COMMAND}" -E rm -rf "${stage}"
  COMMAND "${Java_JAVAC_EXECUTABLE}" ${infobind_javac_flags} -XDstringConcat=inline -d "${stage}"
          ${java_sources} ${typed_sources}
  ${bundle_natives}
  COMMAND "${CMAKE_COMMAND}" -E copy pom.properties "${metadata}/pom.properties"
  COMMAND "${CMAKE_COMMAND}" -E copy "${PROJECT_SOURCE_DIR}/LICENSE" "${stage}/META-INF/LICENSE"
  COMMAND "${Java_JAR_EXECUTABLE}" --create --file "${infobind_runtime_jar}"
          --date 2000-01-01T00:00:00Z -C "${stage}" .
  DEPENDS ${java_sources} ${typed_sources} ${natives} BundleLibrary.cmake
          "${CMAKE_CURRENT_BINARY_DIR}/pom.properties"
  COMMENT "Building the Java runtime"
  VERBATIM)
add_custom_target(infobind_runtime ALL DEPENDS "${infobind_runtime_jar}")
set_property(TARGET infobind_runtime PROPERTY JAVA_SOURCES ${java_sources} ${typed_sources})
infobind_write_pom("${infobind_runtime_pom}" infobind-runtime NAME "Infobind runtime"
  DESCRIPTION "What the Java bindings that Infobind generates need in order to run")

if(INFOBIND_BUILD_TESTS)
  # Users compile these files with their glue. They are built here to be checked as C++11.
  add_library(infobind_support_check OBJECT support/c/infobind_catch.cpp support/c/infobind_print.cpp)
  target_compile_options(infobind_support_check PRIVATE ${infobind_warnings})
  set_target_properties(infobind_support_check PROPERTIES CXX_STANDARD 11)
endif()
