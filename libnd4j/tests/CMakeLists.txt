find_package(GTest CONFIG REQUIRED)
include(GoogleTest)

add_executable(nd4j_tests buffer_test.cpp call_test.cpp cpp_api_test.cpp)
target_link_libraries(nd4j_tests PRIVATE nd4jcpu GTest::gmock GTest::gtest_main)
# One test asks for more memory than any machine has.
gtest_discover_tests(nd4j_tests TEST_PREFIX nd4j. DISCOVERY_MODE PRE_TEST
  PROPERTIES ENVIRONMENT ASAN_OPTIONS=allocator_may_return_null=1)

add_executable(nd4j_c_caller c_caller.c)
target_link_libraries(nd4j_c_caller PRIVATE nd4jcpu)
set_target_properties(nd4j_c_caller PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF LINKER_LANGUAGE CXX)
add_test(NAME nd4j.CallerWrittenInC COMMAND nd4j_c_caller)

add_library(nd4j_select_target MODULE select_target.cpp)
target_link_libraries(nd4j_select_target PRIVATE hwy::hwy)

set(ND4J_TEST_PYTHON /usr/bin/python3 CACHE FILEPATH "A Python that has NumPy")
set(python_environment PYTHONDONTWRITEBYTECODE=1
  ND4J_LIBRARY=$<TARGET_FILE:nd4jcpu> ND4J_SELECT_TARGET=$<TARGET_FILE:nd4j_select_target>)
if(CMAKE_CXX_FLAGS MATCHES "sanitize=[a-z,]*address")
  # Python is not instrumented, so the runtime has to be loaded ahead of it, and libstdc++ with it
  # for exceptions to work.
  execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libasan.so
    OUTPUT_VARIABLE asan_runtime OUTPUT_STRIP_TRAILING_WHITESPACE)
  list(APPEND python_environment LD_PRELOAD=${asan_runtime}:libstdc++.so.6
    ASAN_OPTIONS=detect_leaks=0:allocator_may_return_null=1)
endif()

function(add_numpy_test name)
  add_test(NAME nd4j.${name}
    COMMAND ${ND4J_TEST_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/against_numpy/run.py ${ARGN})
  set_tests_properties(nd4j.${name} PROPERTIES ENVIRONMENT "${python_environment}" SKIP_RETURN_CODE 77)
endfunction()

foreach(target baseline SSE4 AVX2 AVX3)
  add_numpy_test(AgainstNumPy.${target} --target ${target})
  add_numpy_test(AgainstNumPyAtLength.${target} --target ${target} --seed 1 --scale 8)
  set_tests_properties(nd4j.AgainstNumPyAtLength.${target} PROPERTIES LABELS long)
endforeach()
