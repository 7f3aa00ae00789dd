cmake_minimum_required(VERSION 3.25)
project(Deep LANGUAGES CXX)

set(INFOBIND_GIT_URL "" CACHE STRING "Build Infobind from this repository instead of finding it")
set(INFOBIND_GIT_TAG main CACHE STRING "The commit, tag or branch to build")
if(INFOBIND_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(Infobind GIT_REPOSITORY "${INFOBIND_GIT_URL}" GIT_TAG "${INFOBIND_GIT_TAG}")
  FetchContent_MakeAvailable(Infobind)
else()
  find_package(Infobind REQUIRED)
endif()

add_library(water SHARED src/water.cpp)

add_library(deep SHARED src/deep.cpp)
set_target_properties(deep PROPERTIES VERSION 1.0.0 SOVERSION 1)
target_include_directories(deep PUBLIC include)
target_compile_definitions(deep PUBLIC DEEP_UNIT="bar")
target_compile_features(deep PUBLIC cxx_std_20)
target_link_libraries(deep PRIVATE water)

# The binding takes the include path, the macro and the standard from `deep`, and its jar holds
# both libraries.
infobind_add_bindings(deep_java PRESET deep.json LINK deep OUTPUT_DIR ${CMAKE_BINARY_DIR}/jars)
