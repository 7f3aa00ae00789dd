# libnd4jcuda's own sources, kernels included, over stand-ins for CUDA, cuBLAS and CUB. It is for
# tests, and is no back end.
add_library(nd4j_host_harness SHARED blas.cpp cub_calls.cpp device.cpp driver.cpp runtime.cpp
  scheduler.cpp ${nd4j_cuda_host_sources} ${nd4j_cuda_kernel_sources})
nd4j_library_settings(nd4j_host_harness)
target_link_libraries(nd4j_host_harness PRIVATE nd4j_common)
target_include_directories(nd4j_host_harness PUBLIC ..)
target_include_directories(nd4j_host_harness SYSTEM PUBLIC ${CUDAToolkit_INCLUDE_DIRS})
# Under the real library's name, in a folder of its own, so that the same preset binds it.
set_target_properties(nd4j_host_harness PROPERTIES
  OUTPUT_NAME nd4jcuda LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

# A GPU faults on a misaligned load, where this processor would not.
set(sanitize -fsanitize=address,alignment -fno-sanitize-recover=all)
target_compile_options(nd4j_host_harness PRIVATE ${sanitize} -Og -g1 -fno-strict-aliasing)
target_link_options(nd4j_host_harness PUBLIC ${sanitize})

set_source_files_properties(${nd4j_cuda_kernel_sources} PROPERTIES LANGUAGE CXX
  COMPILE_OPTIONS "-include;${CMAKE_CURRENT_SOURCE_DIR}/kernel_language.h")
# It switches stacks behind the back of the sanitizers and of control-flow protection.
set_source_files_properties(scheduler.cpp PROPERTIES
  COMPILE_OPTIONS "-O2;-fno-sanitize=all;-fcf-protection=none")

add_test(NAME nd4j.cuda.InHarness.AgainstTheCpuLibrary
  COMMAND nd4j_compare $<TARGET_FILE:nd4j_host_harness> $<TARGET_FILE:nd4jcpu>)
set_tests_properties(nd4j.cuda.InHarness.AgainstTheCpuLibrary PROPERTIES ENVIRONMENT "${preload_asan}")

add_numpy_test(cuda.InHarness.AgainstNumPy nd4j_host_harness "${python_under_asan}")

nd4j_test_code(nd4j_harness_test_code harness_test.cpp)
add_executable(nd4j_harness_tests)
target_link_libraries(nd4j_harness_tests PRIVATE
  nd4j_harness_test_code nd4j_device_test_code nd4j_cpp_api_test_code nd4j_host_harness)
set(slow_tests "NDArray.IndexesPastTwoToThe31:Threads.May*")
discover_tests(nd4j_harness_tests TEST_PREFIX nd4j.cuda.InHarness.
  TEST_FILTER "-${slow_tests}")
add_test(NAME nd4j.cuda.InHarness.LongArrayAndManyThreads
  COMMAND nd4j_harness_tests "--gtest_filter=${slow_tests}")
set_tests_properties(nd4j.cuda.InHarness.LongArrayAndManyThreads PROPERTIES LABELS long)

# Its times mean nothing here. This shows that each of its calls is accepted.
add_executable(nd4j_gpu_benchmark_in_harness)
target_link_libraries(nd4j_gpu_benchmark_in_harness PRIVATE nd4j_gpu_benchmark_code nd4j_host_harness)
add_test(NAME nd4j.cuda.InHarness.BenchmarkRuns COMMAND nd4j_gpu_benchmark_in_harness 16)
