find_package(hwy CONFIG ${needed})
find_package(Threads REQUIRED)
find_package(PkgConfig ${needed})
if(PkgConfig_FOUND)
  pkg_check_modules(ND4J_OPENBLAS ${needed} IMPORTED_TARGET GLOBAL openblas)
endif()
if(NOT (hwy_FOUND AND ND4J_OPENBLAS_FOUND))
  message(NOTICE "Left out libnd4jcpu: it needs Highway, pkg-config and OpenBLAS.")
  return()
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(nd4jcpu SHARED ${sources})
nd4j_library_settings(nd4jcpu)
target_link_libraries(nd4jcpu PRIVATE
  nd4j_common hwy::hwy hwy::hwy_contrib Threads::Threads PkgConfig::ND4J_OPENBLAS)
# Only the `omp simd` loops: the threads are the library's own.
target_compile_options(nd4jcpu PRIVATE -fopenmp-simd)
set(disabled_targets HWY_SSSE3)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
  # The kernels keep vectors in arrays, and SVE's have no size. NEON serves those processors.
  set(disabled_targets "(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)")
endif()
target_compile_definitions(nd4jcpu PRIVATE "HWY_DISABLED_TARGETS=${disabled_targets}")
