# Each public class of these files is one test.
file(GLOB files CONFIGURE_DEPENDS test_*.py)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
foreach(file IN LISTS files)
  cmake_path(GET file STEM module)
  file(STRINGS "${file}" classes REGEX "^class [A-Z]")
  list(TRANSFORM classes REPLACE "^class ([A-Za-z]+).*" "\\1")
  foreach(class IN LISTS classes)
    add_test(NAME workflow.${class} COMMAND /usr/bin/python3 -B -m unittest ${module}.${class}
      WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    set_tests_properties(workflow.${class} PROPERTIES
      ENVIRONMENT "INFOBIND_BUILD_DIR=${PROJECT_BINARY_DIR};INFOBIND_GRADLE=${INFOBIND_GRADLE}"
      FAIL_REGULAR_EXPRESSION "Ran 0 tests" SKIP_REGULAR_EXPRESSION "OK \\(skipped=")
  endforeach()
endforeach()
# It builds the whole generator again.
set_tests_properties(workflow.FetchContent PROPERTIES LABELS long)
# These run whole builds many times, or jlink.
set_tests_properties(workflow.CMakeSources workflow.Gradle workflow.Jlink workflow.MavenSettings
  workflow.Publishing PROPERTIES LABELS long)

# The example is a project of its own. It is compiled here as well, so that it is linted.
set(example "${PROJECT_SOURCE_DIR}/examples/cmake-project")
add_library(example_check OBJECT "${example}/src/deep.cpp" "${example}/src/water.cpp")
target_include_directories(example_check PRIVATE "${example}/include")
target_compile_definitions(example_check PRIVATE DEEP_UNIT="")
target_compile_options(example_check PRIVATE ${infobind_warnings})
