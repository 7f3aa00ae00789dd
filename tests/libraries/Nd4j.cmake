# libnd4j from Java: on the CPU, and through the host harness in place of a GPU.
set(spirals "${PROJECT_SOURCE_DIR}/examples/training/Spirals.java")
add_java_suite(nd4j BINDINGS nd4j_cpu_java
  SUITES libraries/Nd4jCpuTest.java libraries/Nd4jArrayTest.java libraries/Nd4jEitherDeviceTest.java
         libraries/Nd4jVirtualThreadTest.java libraries/Nd4jGraphTest.java libraries/Nd4jOwnOpTest.java
  SOURCES "${PROJECT_SOURCE_DIR}/examples/matmul/Matmul.java" "${spirals}" libraries/Nd4jHarnessTest.java
          "${PROJECT_SOURCE_DIR}/examples/graph/Convnet.java")

set(convnet "${CMAKE_CURRENT_BINARY_DIR}/nd4j/convnet")
add_test(NAME java.Convnet.NumPysResult
  COMMAND "${ND4J_TEST_PYTHON}" "${PROJECT_SOURCE_DIR}/examples/graph/convnet.py" "${convnet}.npz")
add_test(NAME java.Convnet
  COMMAND "${test_java}" "-Dorg.infobind.cachedir=${CMAKE_CURRENT_BINARY_DIR}/cache"
          -cp "${CMAKE_CURRENT_BINARY_DIR}/nd4j/classes:${PROJECT_BINARY_DIR}/presets/nd4j_cpu_java.jars/*"
          Convnet "${convnet}.npz" "${convnet}.fb")
set_tests_properties(java.Convnet.NumPysResult PROPERTIES FIXTURES_SETUP convnet)
set_tests_properties(java.Convnet PROPERTIES FIXTURES_REQUIRED convnet)

if(NOT TARGET nd4j_host_harness)
  return()
endif()

set(harness_binding "${CMAKE_CURRENT_BINARY_DIR}/nd4j_harness/binding")
add_custom_command(OUTPUT "${harness_binding}/report.json"
  COMMAND infobind build "${PROJECT_SOURCE_DIR}/presets/nd4j-cuda/preset.json" --strict
          -L "$<TARGET_FILE_DIR:nd4j_host_harness>" -o "${harness_binding}" --depfile "${harness_binding}.d"
  DEPENDS infobind nd4j_host_harness
  DEPFILE "${harness_binding}.d"
  COMMENT "Binding libnd4j's host harness"
  VERBATIM)
add_custom_target(nd4j_harness_binding ALL DEPENDS "${harness_binding}/report.json")

# The harness is instrumented in every build.
execute_process(COMMAND "${CMAKE_C_COMPILER}" -print-file-name=libasan.so
  OUTPUT_VARIABLE address_sanitizer OUTPUT_STRIP_TRAILING_WHITESPACE)
set(harness_java "${CMAKE_CURRENT_BINARY_DIR}/nd4j_harness/java.sh")
configure_file(sanitized_java.sh.in "${harness_java}" @ONLY
  FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
list(APPEND harness_java "-Dorg.infobind.cachedir=${CMAKE_CURRENT_BINARY_DIR}/cache" -cp
  "${CMAKE_CURRENT_BINARY_DIR}/nd4j/classes:${harness_binding}/*:${PROJECT_BINARY_DIR}/presets/nd4j_cpu_java.jars/*:${junit_path}")

add_test(NAME java.InHarness.Arrays
  COMMAND ${harness_java} org.junit.platform.console.ConsoleLauncher --fail-if-no-tests
          --disable-banner --disable-ansi-colors
          --select-class Nd4jHarnessTest --select-class Nd4jEitherDeviceTest
          --select-class Nd4jGraphTest)
add_test(NAME java.InHarness.Spirals COMMAND ${harness_java} Spirals)
set_tests_properties(java.InHarness.Spirals PROPERTIES LABELS long PASS_REGULAR_EXPRESSION
  "Back end: CUDA on Host harness.*on new points: loss 0\\.0[0-9]+, accuracy (9[7-9]|100)\\.")
