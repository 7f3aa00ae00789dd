add_library(nd4j_gpu_benchmark_code OBJECT benchmark.cpp)
target_include_directories(nd4j_gpu_benchmark_code PRIVATE ${libnd4j_SOURCE_DIR}/include)
target_include_directories(nd4j_gpu_benchmark_code SYSTEM PRIVATE ${CUDAToolkit_INCLUDE_DIRS})
add_executable(nd4j_gpu_benchmark)
target_link_libraries(nd4j_gpu_benchmark PRIVATE nd4j_gpu_benchmark_code nd4jcuda CUDA::cublas CUDA::cudart_static)

set(compare nd4j_compare $<TARGET_FILE:nd4jcuda> $<TARGET_FILE:nd4j_plain>)
add_custom_target(gpu_check COMMAND ${compare} --full COMMAND nd4j_gpu_benchmark USES_TERMINAL VERBATIM)
add_test(NAME nd4j.cuda.OnGpu.AgainstPlainLoops COMMAND ${compare})
set_tests_properties(nd4j.cuda.OnGpu.AgainstPlainLoops PROPERTIES SKIP_RETURN_CODE 77)

if(NOT GTest_FOUND)
  return()
endif()
nd4j_test_code(nd4j_device_test_code device_test.cpp)
add_executable(nd4j_device_tests)
target_link_libraries(nd4j_device_tests PRIVATE nd4j_device_test_code nd4jcuda)
discover_tests(nd4j_device_tests TEST_PREFIX nd4j.cuda.OnGpu.)

add_executable(nd4j_no_device_tests no_device_test.cpp)
target_include_directories(nd4j_no_device_tests PRIVATE ..)
target_link_libraries(nd4j_no_device_tests PRIVATE nd4jcuda GTest::gmock GTest::gtest_main)
discover_tests(nd4j_no_device_tests TEST_PREFIX nd4j.cuda.
  PROPERTIES ENVIRONMENT CUDA_VISIBLE_DEVICES=-1)
