# Sets ND4J_HAS_TOOLKIT and enables CUDA, or says in one line why not.
find_package(CUDAToolkit 13 QUIET)
if(NOT (CUDAToolkit_FOUND AND CUDAToolkit_NVCC_EXECUTABLE AND TARGET CUDA::cublas))
  message(NOTICE "Left out libnd4jcuda, its presets and its tests: "
    "they need the CUDA Toolkit 13 or later, with cuBLAS.")
  return()
endif()

if(NOT CMAKE_CUDA_COMPILER AND NOT DEFINED ENV{CUDACXX})
  set(CMAKE_CUDA_COMPILER "${CUDAToolkit_NVCC_EXECUTABLE}" CACHE FILEPATH "The CUDA compiler")
endif()
if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES AND NOT DEFINED ENV{CUDAARCHS})
  # Machine code for the H100, and PTX that a driver compiles for any other GPU from Turing on.
  set(CMAKE_CUDA_ARCHITECTURES 75-virtual 90-real CACHE STRING "The GPUs to compile for")
endif()
enable_language(CUDA)
set(CMAKE_CUDA_STANDARD 20)
if(CMAKE_VERSION VERSION_LESS 3.25.2)
  # Debian 12's CMake is the last that lacks nvcc's flag for C++20.
  set(CMAKE_CUDA20_STANDARD_COMPILE_OPTION -std=c++20)
  set(CMAKE_CUDA20_EXTENSION_COMPILE_OPTION -std=c++20)
endif()
set(ND4J_HAS_TOOLKIT ON)
