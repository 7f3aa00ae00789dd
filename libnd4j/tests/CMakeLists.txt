find_package(GTest CONFIG ${needed})
include(../cmake/DiscoverTests.cmake)

# Test code that can be linked with any back end.
function(nd4j_test_code target)
  add_library(${target} OBJECT ${ARGN})
  target_include_directories(${target} PRIVATE ${libnd4j_SOURCE_DIR}/include ${libnd4j_SOURCE_DIR}/tests)
  target_compile_options(${target} PRIVATE -O0)
  target_link_libraries(${target} PUBLIC GTest::gmock GTest::gtest_main)
endfunction()

add_subdirectory(compare)
if(TARGET nd4jcuda)
  add_subdirectory(gpu)
endif()
if(NOT (GTest_FOUND AND TARGET nd4jcpu))
  message(NOTICE "Left out the tests that need GoogleTest or libnd4jcpu.")
  return()
endif()

nd4j_test_code(nd4j_cpp_api_test_code cpp_api_test.cpp graph_test.cpp own_op_test.cpp)
if(ND4J_READS_GRAPHS)
  # Its parser lets a test write a file as JSON.
  find_library(ND4J_FLATBUFFERS_LIBRARY flatbuffers REQUIRED)
  target_sources(nd4j_cpp_api_test_code PRIVATE graph_file_test.cpp)
  target_compile_definitions(nd4j_cpp_api_test_code PRIVATE ND4J_SCHEMA="${nd4j_graph_schema}")
  target_link_libraries(nd4j_cpp_api_test_code PUBLIC ${ND4J_FLATBUFFERS_LIBRARY})
else()
  message(NOTICE "Left out the tests of graph files.")
endif()
nd4j_test_code(nd4j_c_api_test_code buffer_test.cpp call_test.cpp resources_test.cpp)
add_executable(nd4j_tests)
target_link_libraries(nd4j_tests PRIVATE nd4j_c_api_test_code nd4j_cpp_api_test_code nd4jcpu)
# One test asks for more memory than any machine has.
discover_tests(nd4j_tests TEST_PREFIX nd4j.
  PROPERTIES ENVIRONMENT ASAN_OPTIONS=allocator_may_return_null=1)

nd4j_test_code(nd4j_blas_test_code blas_test.cpp)
target_link_libraries(nd4j_blas_test_code PUBLIC PkgConfig::ND4J_OPENBLAS ${CMAKE_DL_LIBS})
add_executable(nd4j_blas_tests)
target_link_libraries(nd4j_blas_tests PRIVATE nd4j_blas_test_code nd4jcpu)
add_test(NAME nd4j.WithOpenBlas.default COMMAND nd4j_blas_tests --gtest_filter=-*.IsTheBuild*)
# Debian installs each build in a folder of its own, and keeps pthread as the default.
foreach(build serial openmp)
  set(folder /usr/lib/${CMAKE_LIBRARY_ARCHITECTURE}/openblas-${build})
  if(EXISTS ${folder}/libopenblas.so.0)
    add_test(NAME nd4j.WithOpenBlas.${build} COMMAND nd4j_blas_tests)
  else()
    add_test(NAME nd4j.WithOpenBlas.${build} COMMAND ${CMAKE_COMMAND} -E echo "Skipped: no ${folder}")
  endif()
  set_tests_properties(nd4j.WithOpenBlas.${build} PROPERTIES SKIP_REGULAR_EXPRESSION "^Skipped"
    ENVIRONMENT "ND4J_OPENBLAS=${build};LD_LIBRARY_PATH=${folder}")
endforeach()

add_executable(nd4j_c_caller c_caller.c)
target_link_libraries(nd4j_c_caller PRIVATE nd4jcpu)
set_target_properties(nd4j_c_caller PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF LINKER_LANGUAGE CXX)
add_test(NAME nd4j.CallerWrittenInC COMMAND nd4j_c_caller)

add_test(NAME nd4j.AgainstPlainLoops
  COMMAND nd4j_compare $<TARGET_FILE:nd4jcpu> $<TARGET_FILE:nd4j_plain>)

find_package(hwy CONFIG REQUIRED)
add_library(nd4j_select_target MODULE select_target.cpp)
target_link_libraries(nd4j_select_target PRIVATE hwy::hwy)

# A program that is not instrumented has to have the runtime loaded ahead of it, and libstdc++ with
# it for exceptions to work.
execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libasan.so
  OUTPUT_VARIABLE asan_runtime OUTPUT_STRIP_TRAILING_WHITESPACE)
set(preload_asan LD_PRELOAD=${asan_runtime}:libstdc++.so.6)
set(python_under_asan ${preload_asan} ASAN_OPTIONS=detect_leaks=0:allocator_may_return_null=1)

set(ND4J_TEST_PYTHON /usr/bin/python3 CACHE FILEPATH "A Python that has NumPy")
function(add_numpy_test name library environment)
  add_test(NAME nd4j.${name}
    COMMAND ${ND4J_TEST_PYTHON} ${libnd4j_SOURCE_DIR}/tests/against_numpy/run.py ${ARGN})
  list(APPEND environment PYTHONDONTWRITEBYTECODE=1 ND4J_LIBRARY=$<TARGET_FILE:${library}>
    ND4J_SELECT_TARGET=$<TARGET_FILE:nd4j_select_target>)
  set_tests_properties(nd4j.${name} PROPERTIES ENVIRONMENT "${environment}" SKIP_RETURN_CODE 77)
endfunction()

set(environment "")
if(CMAKE_CXX_FLAGS MATCHES "sanitize=[a-z,]*address")
  set(environment ${python_under_asan})
endif()
foreach(target baseline SSE4 AVX2 AVX3)
  add_numpy_test(AgainstNumPy.${target} nd4jcpu "${environment}" --target ${target})
  add_numpy_test(AgainstNumPyAtLength.${target} nd4jcpu "${environment}"
    --target ${target} --seed 1 --scale 8)
  set_tests_properties(nd4j.AgainstNumPyAtLength.${target} PROPERTIES LABELS long)
endforeach()

if(TARGET nd4jcuda)
  add_subdirectory(host_harness)
endif()
