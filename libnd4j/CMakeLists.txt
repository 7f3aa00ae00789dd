cmake_minimum_required(VERSION 3.25)
project(libnd4j LANGUAGES C CXX)

option(ND4J_BUILD_CPU "Build libnd4jcpu" ON)
option(ND4J_BUILD_CUDA "Build libnd4jcuda, if the CUDA Toolkit is found" ON)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
  # include(CTest) would give each test a time limit.
  option(BUILD_TESTING "Build the tests" ON)
  enable_testing()
  # Alone, it builds what the machine has the packages for.
  set(needed QUIET)
else()
  set(needed REQUIRED)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
add_compile_options("$<$<COMPILE_LANGUAGE:C,CXX>:-Wall;-Wextra;-Wpedantic;-Werror>")

# The settings of every target that holds library code.
function(nd4j_library_settings target)
  target_include_directories(${target}
    PUBLIC $<BUILD_INTERFACE:${libnd4j_SOURCE_DIR}/include> PRIVATE ${libnd4j_SOURCE_DIR}/src)
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON
    CXX_VISIBILITY_PRESET hidden CUDA_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  # Two back ends export the same names, and may share a process. Threads that a library
  # started outlive a dlclose.
  target_link_options(${target} PRIVATE LINKER:-Bsymbolic-functions,-z,nodelete)
  # The first two let loops with sqrt or a comparison vectorise. The third keeps a result from
  # depending on whether the target has fused multiply-add. None changes a value.
  target_compile_options(${target} PRIVATE
    "$<$<COMPILE_LANGUAGE:CXX>:-fno-math-errno;-fno-trapping-math;-ffp-contract=off>")
  # -O3 would triple the build time to unroll loops that their `omp simd` already vectorises.
  target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<COMPILE_LANGUAGE:CXX>>:-O2>)
endfunction()

# Globbed, so that a new custom op is one new file and nothing else.
file(GLOB_RECURSE common_sources CONFIGURE_DEPENDS src/common/*.cpp)
add_library(nd4j_common OBJECT ${common_sources})
nd4j_library_settings(nd4j_common)
include(cmake/FileFormats.cmake)

if(ND4J_BUILD_CPU)
  add_subdirectory(src/cpu)
endif()
if(ND4J_BUILD_CUDA)
  include(cmake/Toolkit.cmake)
endif()
if(ND4J_HAS_TOOLKIT)
  add_subdirectory(src/cuda)
endif()
add_custom_target(nd4j_libraries DEPENDS
  $<TARGET_NAME_IF_EXISTS:nd4jcpu> $<TARGET_NAME_IF_EXISTS:nd4jcuda>)
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
