cmake_minimum_required(VERSION 3.25)
project(libnd4j LANGUAGES C CXX)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  include(CTest)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
add_compile_options(-Wall -Wextra -Wpedantic -Werror)

find_package(hwy CONFIG REQUIRED)
find_package(OpenMP REQUIRED COMPONENTS CXX)
find_package(PkgConfig REQUIRED)
pkg_check_modules(ND4J_OPENBLAS REQUIRED IMPORTED_TARGET openblas)

# Globbed, so that a new custom op is one new file and nothing else.
file(GLOB_RECURSE common_sources CONFIGURE_DEPENDS src/common/*.cpp)
file(GLOB_RECURSE cpu_sources CONFIGURE_DEPENDS src/cpu/*.cpp)

add_library(nd4jcpu SHARED ${cpu_sources} ${common_sources})
target_include_directories(nd4jcpu PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE src)
target_link_libraries(nd4jcpu PRIVATE hwy::hwy hwy::hwy_contrib OpenMP::OpenMP_CXX PkgConfig::ND4J_OPENBLAS)
set_target_properties(nd4jcpu PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
target_link_options(nd4jcpu PRIVATE LINKER:-z,nodelete) # OpenMP's threads outlive a dlclose.
# The first two let loops with sqrt or a comparison vectorise. The third keeps a result from
# depending on whether the target has fused multiply-add. None changes a value.
target_compile_options(nd4jcpu PRIVATE -fno-math-errno -fno-trapping-math -ffp-contract=off)
# -O3 would triple the build time to unroll loops that their `omp simd` already vectorises.
target_compile_options(nd4jcpu PRIVATE $<$<CONFIG:Release>:-O2>)
target_compile_definitions(nd4jcpu PRIVATE HWY_DISABLED_TARGETS=HWY_SSSE3)

if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
