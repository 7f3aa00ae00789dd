# The two presets that need the CUDA Toolkit, and their examples.
find_package(CUDAToolkit REQUIRED)
set(hide_gpus CUDA_VISIBLE_DEVICES=-1)

add_java_suite(nd4j_cuda SUITES libraries/Nd4jCudaTest.java BINDINGS nd4j_cuda_java)
set_tests_properties(java.Nd4jCudaTest java25.Nd4jCudaTest module.Nd4jCudaTest
  module25.Nd4jCudaTest ffm.Nd4jCudaTest PROPERTIES ENVIRONMENT ${hide_gpus})

# With -L, cuBLAS would travel in the jar.
set(cublas "${CMAKE_CURRENT_BINARY_DIR}/cublas/binding")
add_custom_command(OUTPUT "${cublas}/report.json"
  COMMAND "${CMAKE_COMMAND}" -E env "LIBRARY_PATH=${CUDAToolkit_LIBRARY_DIR}"
          $<TARGET_FILE:infobind> build "${PROJECT_SOURCE_DIR}/presets/cublas/preset.json" --strict
          "-I$<JOIN:${CUDAToolkit_INCLUDE_DIRS},;-I>" -o "${cublas}" --depfile "${cublas}.d"
  DEPENDS infobind
  DEPFILE "${cublas}.d"
  COMMENT "Binding cublas"
  COMMAND_EXPAND_LISTS VERBATIM)
add_custom_target(cublas_binding ALL DEPENDS "${cublas}/report.json")

# Runs an example twice: with the GPUs hidden, when it must print WITHOUT_GPU, and on a GPU. That
# run is skipped if it prints SKIP, which must match a missing GPU or driver and no other failure.
function(add_cuda_example name source class_path)
  cmake_parse_arguments(PARSE_ARGV 3 arg "" "WITHOUT_GPU;SKIP" "GPU_OPTIONS")
  set(java "${Java_JAVA_EXECUTABLE}" "-Dorg.infobind.cachedir=${CMAKE_CURRENT_BINARY_DIR}/cache"
    -cp "${class_path}")
  add_test(NAME java.${name}.WithoutGpu COMMAND ${java} "${PROJECT_SOURCE_DIR}/${source}")
  add_test(NAME java.${name}.OnGpu COMMAND ${java} ${arg_GPU_OPTIONS} "${PROJECT_SOURCE_DIR}/${source}")
  set_tests_properties(java.${name}.WithoutGpu PROPERTIES
    ENVIRONMENT ${hide_gpus} PASS_REGULAR_EXPRESSION "${arg_WITHOUT_GPU}")
  set_tests_properties(java.${name}.OnGpu PROPERTIES SKIP_REGULAR_EXPRESSION "${arg_SKIP}")
  set_tests_properties(java.${name}.WithoutGpu java.${name}.OnGpu PROPERTIES
    ENVIRONMENT_MODIFICATION "LD_LIBRARY_PATH=path_list_append:${CUDAToolkit_LIBRARY_DIR}")
endfunction()

add_cuda_example(Matmul examples/matmul/Matmul.java
  "${PROJECT_BINARY_DIR}/presets/nd4j_cuda_java.jars/*:${PROJECT_BINARY_DIR}/presets/nd4j_cpu_java.jars/*"
  WITHOUT_GPU "Back end: CPU [^\n]*cannot use a GPU.*The product is correct"
  GPU_OPTIONS -Dorg.nd4j.backend=cuda
  SKIP "getAvailableDevices: [^\n]*\\(cudaError(NoDevice|InsufficientDriver)\\)")
add_cuda_example(Sgemm examples/sgemm/Sgemm.java "${cublas}/*"
  WITHOUT_GPU "cuBLAS [0-9]+\ncannot use a GPU: [a-zA-Z]"
  SKIP "cannot use a GPU: (no CUDA-capable device is detected|CUDA driver version is insufficient)")
