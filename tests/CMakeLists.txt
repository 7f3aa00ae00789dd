find_package(GTest CONFIG REQUIRED)
include(../libnd4j/cmake/DiscoverTests.cmake)
# Tests take longer to optimise than to run.
add_compile_options(-O0)

set(test_java "${Java_JAVA_EXECUTABLE}")
string(COMPARE EQUAL "${CMAKE_BUILD_TYPE}" Sanitized is_sanitized)
if(is_sanitized)
  execute_process(COMMAND "${CMAKE_C_COMPILER}" -print-file-name=libasan.so
    OUTPUT_VARIABLE address_sanitizer OUTPUT_STRIP_TRAILING_WHITESPACE)
  set(test_java "${CMAKE_CURRENT_BINARY_DIR}/sanitized_java.sh")
  configure_file(sanitized_java.sh.in "${test_java}" @ONLY
    FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
endif()

file(GLOB unit_sources CONFIGURE_DEPENDS unit/*.cpp)
add_executable(unit_tests ${unit_sources})
target_compile_options(unit_tests PRIVATE ${infobind_warnings})
target_compile_definitions(unit_tests PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(unit_tests PRIVATE infobind_driver GTest::gmock GTest::gtest_main)
discover_tests(unit_tests TEST_PREFIX unit.)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(cli_tests ${cli_sources})
target_compile_options(cli_tests PRIVATE ${infobind_warnings})
list(GET JNI_INCLUDE_DIRS 0 jni_folder)
target_compile_definitions(cli_tests PRIVATE INFOBIND="$<TARGET_FILE:infobind>"
  JAVA="${test_java}" JAVAC="${Java_JAVAC_EXECUTABLE}" JNI_FOLDER="${jni_folder}"
  SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(cli_tests PRIVATE
  infobind_toolchain nlohmann_json::nlohmann_json ${CMAKE_DL_LIBS} GTest::gmock GTest::gtest_main)
add_dependencies(cli_tests infobind)
discover_tests(cli_tests TEST_PREFIX cli.)

add_test(NAME schema.AcceptsEveryPresetAndRefusesMistakes
  COMMAND /usr/bin/python3 "${CMAKE_CURRENT_SOURCE_DIR}/check_schema.py" "${PROJECT_SOURCE_DIR}")
add_test(NAME design.StagesIncludeOnlyEarlierOnes
  COMMAND /usr/bin/python3 "${CMAKE_CURRENT_SOURCE_DIR}/check_stages.py" "${PROJECT_SOURCE_DIR}")

if(NOT INFOBIND_BUILD_JAVA_TESTS)
  return()
endif()
include(JavaSuites.cmake)
# These start java as a user does, which cannot load instrumented code.
if(NOT is_sanitized)
  add_subdirectory(large)
  add_subdirectory(release)
  add_subdirectory(workflows)
endif()

# Each folder of bindings/ has a preset, its header, perhaps a library, and the Java that calls it.
add_fixture_library(functions SHARED bindings/functions/functions.c)
add_fixture_library(structs SHARED bindings/structs/structs.c)
add_fixture_library(callbacks SHARED bindings/callbacks/callbacks.c)
add_fixture_library(linkage SHARED bindings/linkage/linkage.cpp)
add_fixture_library(linkage_archive STATIC bindings/linkage/archive.c)
add_fixture_library(family SHARED bindings/family/family.c)
add_fixture_library(reported SHARED bindings/reported/reported.cpp)
add_fixture_library(safety SHARED bindings/safety/safety.cpp)

foreach(name awkward backends callbacks classes constants containers conversions family functions
    javacpp lifetimes linkage nd4j_2016 nd4j_2018 nd4j_2021 plain_c reported rules safety structs
    tensorflow virtuals written)
  file(GLOB suites CONFIGURE_DEPENDS "bindings/${name}/*Test.java")
  if(name STREQUAL "functions")
    file(GLOB runtime_suites CONFIGURE_DEPENDS runtime/*Test.java)
    list(APPEND suites ${runtime_suites})
  endif()
  file(GLOB helpers CONFIGURE_DEPENDS "bindings/${name}/*.java")
  list(FILTER helpers EXCLUDE REGEX "Test\\.java$")
  add_java_suite(${name} SUITES ${suites} SOURCES ${helpers} DEPENDS ${fixture_libraries}
    BIND "${CMAKE_CURRENT_SOURCE_DIR}/bindings/${name}/preset.json" -L "${fixture_folder}")
endforeach()

add_subdirectory(platforms)

add_java_suite(annotated SUITES bindings/annotated/AnnotatedTest.java
  BIND "${CMAKE_CURRENT_SOURCE_DIR}/bindings/annotated/Shop.java"
       "${CMAKE_CURRENT_SOURCE_DIR}/bindings/annotated/Size.java")

set(random_headers /usr/bin/python3 "${CMAKE_CURRENT_SOURCE_DIR}/property/random_headers.py"
  "$<TARGET_FILE:infobind>" "${test_java}")
add_test(NAME property.RandomHeadersRoundTrip COMMAND ${random_headers} 1 3)
add_test(NAME property.ManyMoreRandomHeadersRoundTrip COMMAND ${random_headers} 4 12)
set_tests_properties(property.ManyMoreRandomHeadersRoundTrip PROPERTIES LABELS long)

set(random_lifetimes /usr/bin/python3 "${CMAKE_CURRENT_SOURCE_DIR}/property/random_lifetimes.py"
  "$<TARGET_FILE:infobind>" "${Java_JAVA_EXECUTABLE}" "${CMAKE_CXX_COMPILER}")
add_test(NAME property.RandomLifetimes COMMAND ${random_lifetimes} 1 1)
add_test(NAME property.ManyMoreRandomLifetimes COMMAND ${random_lifetimes} 2 7)
set_tests_properties(property.ManyMoreRandomLifetimes PROPERTIES LABELS long)

set(INFOBIND_TENSORFLOW "" CACHE PATH "The prefix of an installed libtensorflow, for the long suites")
add_test(NAME example.TensorFlow COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/run_tensorflow.sh"
  "$<TARGET_FILE:infobind>" "${Java_JAVA_EXECUTABLE}" "${CMAKE_CURRENT_BINARY_DIR}/libtensorflow"
  "${INFOBIND_TENSORFLOW}")
set_tests_properties(example.TensorFlow PROPERTIES LABELS long SKIP_RETURN_CODE 77)

add_java_suite(zlib SUITES libraries/ZlibTest.java BIND zlib.h --target libraries.Zlib --link z)
add_java_suite(sqlite SUITES libraries/SqliteTest.java
  BIND sqlite3.h --target libraries.Sqlite --link sqlite3)
add_java_suite(zstd SUITES libraries/ZstdTest.java BIND zstd.h --target libraries.Zstd --link zstd)
add_java_suite(cblas SUITES libraries/CblasTest.java
  BIND cblas.h --target libraries.Cblas --link openblas)
add_java_suite(tinyxml2 SUITES libraries/TinyXmlTest.java
  BIND "${CMAKE_CURRENT_SOURCE_DIR}/libraries/tinyxml2.json")
file(GLOB leveldb_headers RELATIVE /usr/include /usr/include/leveldb/*.h)
list(REMOVE_ITEM leveldb_headers leveldb/c.h)
add_java_suite(leveldb SUITES libraries/LevelDbTest.java
  BIND ${leveldb_headers} --target libraries.LevelDb --link leveldb)
add_java_suite(jsoncpp SUITES libraries/JsonCppTest.java
  BIND json/json.h -I /usr/include/jsoncpp --target libraries.JsonCpp --link jsoncpp)
add_java_suite(snappy SUITES libraries/SnappyTest.java
  BIND snappy.h snappy-sinksource.h --target libraries.Snappy --link snappy)
add_java_suite(openblas SUITES libraries/OpenBlasPresetTest.java BINDINGS openblas_java)
if(INFOBIND_BUILD_LIBND4J)
  include(libraries/Nd4j.cmake)
endif()
if(TARGET nd4jcuda AND NOT is_sanitized)
  include(libraries/Cuda.cmake)
endif()
