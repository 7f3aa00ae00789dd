# These need nothing but a compiler, so that a bare GPU machine can check the CUDA library.
add_library(nd4j_plain MODULE plain_backend.cpp ${libnd4j_SOURCE_DIR}/src/cpu/no_device.cpp)
nd4j_library_settings(nd4j_plain)
target_link_libraries(nd4j_plain PRIVATE nd4j_common)

add_executable(nd4j_compare comparison.cpp custom_ops.cpp families.cpp long_array.cpp main.cpp
  model_shapes.cpp tensor.cpp)
target_include_directories(nd4j_compare PRIVATE .. ${libnd4j_SOURCE_DIR}/include ${libnd4j_SOURCE_DIR}/src)
target_compile_options(nd4j_compare PRIVATE -O1)
target_link_libraries(nd4j_compare PRIVATE ${CMAKE_DL_LIBS})
