include(typed/TypedPointers.cmake)
include(indexer/Indexers.cmake)

# libffi is linked in, so that the jar runs where it is not installed.
find_path(INFOBIND_FFI_INCLUDE_DIR ffi.h REQUIRED)
find_library(INFOBIND_FFI_LIBRARY NAMES libffi_pic.a libffi.a REQUIRED)
find_file(INFOBIND_FFI_LICENSE NAMES copyright LICENSE
  PATHS /usr/share/doc/libffi-dev /usr/share/licenses/libffi NO_DEFAULT_PATH REQUIRED)

add_library(infobind_native MODULE
  native/callbacks.c native/closures.c native/enums.c native/linking.c native/memory.c
  native/peers.c native/references.c native/registering.c native/table.c native/threads.c)
set_target_properties(infobind_native PROPERTIES
  OUTPUT_NAME infobind
  C_VISIBILITY_PRESET hidden
  LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
target_compile_definitions(infobind_native PRIVATE _GNU_SOURCE)
# Otherwise the compiler turns malloc and memset back into the slower calloc.
target_compile_options(infobind_native PRIVATE ${infobind_warnings} -fno-builtin-malloc)
target_include_directories(infobind_native SYSTEM PRIVATE "${INFOBIND_FFI_INCLUDE_DIR}")
target_link_libraries(infobind_native PRIVATE
  JNI::JNI Threads::Threads ${CMAKE_DL_LIBS} "${INFOBIND_FFI_LIBRARY}")
# Thread-exit hooks and callbacks point into this library, so it must never be unloaded.
target_link_options(infobind_native PRIVATE LINKER:-z,nodelete LINKER:--exclude-libs,ALL)

file(GLOB_RECURSE java_sources CONFIGURE_DEPENDS java/*.java)
infobind_write_typed_pointers("${CMAKE_CURRENT_BINARY_DIR}/typed" typed_sources)
infobind_write_indexers("${CMAKE_CURRENT_BINARY_DIR}/indexer" indexer_sources)
list(APPEND typed_sources ${indexer_sources})

set(stage "${CMAKE_CURRENT_BINARY_DIR}/jar")
file(CONFIGURE OUTPUT pom.properties
  CONTENT "groupId=org.infobind\nartifactId=infobind-runtime\nversion=${PROJECT_VERSION}\n")
set(metadata "${stage}/META-INF/maven/org.infobind/infobind-runtime")

# Loading is on every program's path to its first call. The JVM takes tens of milliseconds to link
# its first string concatenation, so javac is told to use StringBuilder instead.
add_custom_command(OUTPUT "${infobind_runtime_jar}"
  COMMAND "${CMAKE_COMMAND}" -E rm -rf "${stage}"
  COMMAND "${Java_JAVAC_EXECUTABLE}" ${infobind_javac_flags} -XDstringConcat=inline -d "${stage}"
          ${java_sources} ${typed_sources}
  COMMAND "${CMAKE_COMMAND}" "-DLIBRARY=$<TARGET_FILE:infobind_native>"
          "-DFOLDER=${stage}/META-INF/infobind/${infobind_platform}/org.infobind"
          -P "${CMAKE_CURRENT_SOURCE_DIR}/BundleLibrary.cmake"
  COMMAND "${CMAKE_COMMAND}" -E copy pom.properties "${metadata}/pom.properties"
  COMMAND "${CMAKE_COMMAND}" -E copy "${PROJECT_SOURCE_DIR}/LICENSE" "${stage}/META-INF/LICENSE"
  COMMAND "${CMAKE_COMMAND}" -E copy "${INFOBIND_FFI_LICENSE}" "${stage}/META-INF/LICENSE-libffi"
  COMMAND "${Java_JAR_EXECUTABLE}" --create --file "${infobind_runtime_jar}"
          --date 2000-01-01T00:00:00Z -C "${stage}" .
  DEPENDS ${java_sources} ${typed_sources} infobind_native BundleLibrary.cmake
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
