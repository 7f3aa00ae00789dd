# infobind_add_bindings() and infobind_generate(), which docs/cmake.md describes. Names that start
# with "_" are internal.
include_guard(GLOBAL)
cmake_policy(VERSION 3.25)

function(_infobind_check_arguments call)
  set(problem "")
  if(DEFINED arg_UNPARSED_ARGUMENTS)
    set(problem "unknown arguments: ${arg_UNPARSED_ARGUMENTS}")
  elseif(arg_KEYWORDS_MISSING_VALUES MATCHES "PRESET|CLASS|OUTPUT_DIR|OUTPUT_NAME|COORDINATES|TARGET|OUT_VAR")
    set(problem "${CMAKE_MATCH_0} needs a value")
  elseif(DEFINED arg_JAVA AND (DEFINED arg_PRESET OR DEFINED arg_HEADERS))
    set(problem "give JAVA without PRESET or HEADERS")
  elseif(DEFINED arg_PRESET AND DEFINED arg_HEADERS)
    set(problem "give PRESET or HEADERS, not both")
  elseif(NOT DEFINED arg_PRESET AND NOT DEFINED arg_JAVA
      AND NOT (DEFINED arg_HEADERS AND DEFINED arg_CLASS))
    set(problem "give PRESET, or HEADERS and CLASS, or JAVA")
  elseif(NOT CMAKE_C_COMPILER_LOADED AND NOT CMAKE_CXX_COMPILER_LOADED)
    set(problem "enable C or CXX in project()")
  endif()
  if(problem)
    message(FATAL_ERROR "${call}: ${problem}")
  endif()
endfunction()

# Only CMake knows the flags and the libraries that linking to a target brings. So it builds an
# empty library with the settings of `name`, and the program reads the two commands that did it.
function(_infobind_add_probe probe name folder language source)
  add_library(${probe} MODULE EXCLUDE_FROM_ALL "${source}")
  foreach(property COMPILE_DEFINITIONS COMPILE_FEATURES COMPILE_OPTIONS INCLUDE_DIRECTORIES
      LINK_DIRECTORIES LINK_LIBRARIES LINK_OPTIONS)
    set_property(TARGET ${probe} PROPERTY ${property}
      "$<TARGET_GENEX_EVAL:${name},$<TARGET_PROPERTY:${name},${property}>>")
  endforeach()
  set(recorder sh "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/RecordCommand.sh")
  set_target_properties(${probe} PROPERTIES
    ${language}_COMPILER_LAUNCHER "${recorder}"
    C_LINKER_LAUNCHER "${recorder}"
    CXX_LINKER_LAUNCHER "${recorder}"
    LIBRARY_OUTPUT_DIRECTORY "${folder}"
    DEFINE_SYMBOL ""
    # The run path names the folders of the libraries to bundle.
    SKIP_BUILD_RPATH OFF
    BUILD_WITH_INSTALL_RPATH OFF
    BUILD_RPATH_USE_ORIGIN OFF)
  _infobind_keep_plain(${probe} ${language})
  # A target's CXX_STANDARD does not reach those that link to it, and may be set after this call.
  cmake_language(EVAL CODE "cmake_language(DEFER CALL _infobind_use_standards ${name} ${language})")
endfunction()

function(_infobind_keep_plain target language)
  set_target_properties(${target} PROPERTIES
    ${language}_CLANG_TIDY "" DISABLE_PRECOMPILE_HEADERS ON EXPORT_COMPILE_COMMANDS OFF
    UNITY_BUILD OFF)
endfunction()

# Chooses the probe's `language`, and writes its `source`.
macro(_infobind_write_empty_source folder)
  if(CMAKE_CXX_COMPILER_LOADED)
    set(language CXX)
    set(source "${folder}/infobind_empty.cpp")
  else()
    set(language C)
    set(source "${folder}/infobind_empty.c")
  endif()
  file(CONFIGURE OUTPUT "${source}" CONTENT "typedef int infobind_empty;\n")
endmacro()

# Adds the command that runs the program and then writes `folder`/stamp. The caller's arguments
# that both public functions take are read from its arg_ variables.
function(_infobind_add_command name probe folder)
  cmake_parse_arguments(PARSE_ARGV 3 run "" "" "ARGUMENTS;OUTPUTS;BYPRODUCTS")
  # The shell's own flags have already reached the project's, or were never meant to.
  set(environment --unset=CFLAGS --unset=CXXFLAGS --unset=LDFLAGS)
  # The program builds for the platform that these compilers do.
  foreach(language C CXX)
    set(${language}_command "'${CMAKE_${language}_COMPILER}' ${CMAKE_${language}_COMPILER_ARG1}")
    if(CMAKE_${language}_COMPILER_TARGET AND CMAKE_${language}_COMPILER_ID STREQUAL Clang)
      string(APPEND ${language}_command " --target=${CMAKE_${language}_COMPILER_TARGET}")
    endif()
    if(CMAKE_SYSROOT)
      string(APPEND ${language}_command " '--sysroot=${CMAKE_SYSROOT}'")
    endif()
  endforeach()
  if(CMAKE_CXX_COMPILER_LOADED)
    list(APPEND environment "CXX=${CXX_command}")
  endif()
  if(CMAKE_C_COMPILER_LOADED)
    list(APPEND environment "CC=${C_command}")
  else()
    list(APPEND environment "CC=${CXX_command} -xc")
  endif()
  if(JAVA_HOME)
    list(APPEND environment "JAVA_HOME=${JAVA_HOME}")
  endif()

  set(depends ${probe} ${arg_DEPENDS})
  set(class_path "")
  foreach(item IN LISTS arg_INCLUDE_JARS)
    if(TARGET "${item}")
      list(APPEND depends "${item}")
      get_property(item TARGET "${item}" PROPERTY JAR_FILE)
    endif()
    cmake_path(ABSOLUTE_PATH item)
    list(APPEND depends "${item}")
    list(APPEND class_path "${item}")
  endforeach()
  list(JOIN class_path ":" class_path)
  list(APPEND environment "CLASSPATH=${class_path}")

  if(DEFINED arg_CLASS)
    list(APPEND run_ARGUMENTS "--target=${arg_CLASS}")
  endif()
  if(arg_STRICT)
    list(APPEND run_ARGUMENTS --strict)
  endif()
  if(DEFINED arg_PRESET)
    cmake_path(ABSOLUTE_PATH arg_PRESET)
    list(APPEND depends "${arg_PRESET}")
  endif()
  if(INFOBIND_EXECUTABLE)
    set(program "${INFOBIND_EXECUTABLE}")
    list(APPEND depends "${program}")
  else()
    set(program "$<TARGET_FILE:Infobind::infobind>")
    list(APPEND depends Infobind::infobind "${program}")
  endif()

  set(stamp "${folder}/stamp")
  add_custom_command(OUTPUT "${stamp}" ${run_OUTPUTS}
    BYPRODUCTS ${run_BYPRODUCTS}
    COMMAND "${CMAKE_COMMAND}" -E env ${environment} "${program}" ${run_ARGUMENTS}
            -o "${arg_OUTPUT_DIR}" --depfile "${stamp}.d" --internal-stamp "${stamp}"
            --internal-probe-object "$<FILTER:$<TARGET_OBJECTS:${probe}>,INCLUDE,infobind_empty>"
            -- ${arg_PRESET} ${arg_HEADERS} ${arg_JAVA}
    DEPENDS ${depends}
    DEPFILE "${stamp}.d"
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    COMMENT "Binding ${name}"
    VERBATIM)
endfunction()

function(infobind_add_bindings name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "EXCLUDE_FROM_ALL;SOURCES_ONLY;STRICT"
    "PRESET;CLASS;OUTPUT_DIR;OUTPUT_NAME;COORDINATES" "HEADERS;JAVA;LINK;INCLUDE_JARS;DEPENDS;POM")
  _infobind_check_arguments("infobind_add_bindings(${name})")
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${name}.infobind")
  set(probe ${name}_infobind_probe)
  if(NOT DEFINED arg_OUTPUT_DIR)
    set(arg_OUTPUT_DIR ${name}.jars)
  endif()
  if(NOT DEFINED arg_OUTPUT_NAME)
    set(arg_OUTPUT_NAME ${name})
  endif()
  cmake_path(ABSOLUTE_PATH arg_OUTPUT_DIR BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE)
  set(jar "${arg_OUTPUT_DIR}/${arg_OUTPUT_NAME}.jar")

  if(arg_SOURCES_ONLY)
    set(arguments generate)
    set(jar "")
  else()
    list(TRANSFORM arg_POM PREPEND --pom=)
    set(arguments build "--jar-name=${arg_OUTPUT_NAME}" ${arg_POM})
    if(DEFINED arg_COORDINATES)
      list(APPEND arguments "--coordinates=${arg_COORDINATES}")
    endif()
    # Ninja remakes a missing byproduct. Make must be told to miss it.
    if(NOT CMAKE_GENERATOR MATCHES "Ninja")
      list(APPEND arguments "--internal-watch=${jar}")
    endif()
  endif()
  _infobind_add_command(${name} ${probe} "${folder}" BYPRODUCTS ${jar}
    ARGUMENTS ${arguments} --internal-probe "$<TARGET_FILE:${probe}>")

  # A library with no code, so that target_link_libraries() and its kin work on the binding.
  _infobind_write_empty_source("${folder}")
  add_library(${name} OBJECT "${source}" "${folder}/stamp")
  target_link_libraries(${name} PRIVATE ${arg_LINK})
  set_target_properties(${name} PROPERTIES EXCLUDE_FROM_ALL ${arg_EXCLUDE_FROM_ALL})
  if(jar)
    set_target_properties(${name} PROPERTIES
      JAR_FILE "${jar}" INSTALL_FILES "${jar};${arg_OUTPUT_DIR}/infobind-runtime.jar")
  endif()
  _infobind_add_probe(${probe} ${name} "${folder}" ${language} "${source}")
  _infobind_keep_plain(${name} ${language})
endfunction()

# FindJNI knows only some places, and does not look where javac is.
function(_infobind_find_jni)
  if(NOT JAVA_HOME AND NOT DEFINED ENV{JAVA_HOME})
    find_package(Java 17 REQUIRED COMPONENTS Development)
    file(REAL_PATH "${Java_JAVAC_EXECUTABLE}" javac)
    cmake_path(SET JAVA_HOME NORMALIZE "${javac}/../..")
  endif()
  find_package(JNI REQUIRED OPTIONAL_COMPONENTS JVM)
endfunction()

function(infobind_generate)
  cmake_parse_arguments(PARSE_ARGV 0 arg "STRICT"
    "TARGET;OUT_VAR;JAVA_OUT_VAR;PRESET;CLASS;OUTPUT_DIR" "HEADERS;JAVA;LINK;DEPENDS")
  _infobind_check_arguments("infobind_generate()")
  if(DEFINED arg_TARGET AND DEFINED arg_OUT_VAR OR NOT (DEFINED arg_TARGET OR DEFINED arg_OUT_VAR))
    message(FATAL_ERROR "infobind_generate(): give either TARGET or OUT_VAR")
  elseif(DEFINED arg_TARGET AND NOT TARGET "${arg_TARGET}")
    message(FATAL_ERROR "infobind_generate(): there is no target '${arg_TARGET}'")
  elseif(NOT CMAKE_C_COMPILER_LOADED OR NOT CMAKE_CXX_COMPILER_LOADED)
    message(FATAL_ERROR "infobind_generate(): enable both C and CXX in project()")
  endif()
  if(DEFINED arg_TARGET)
    set(name ${arg_TARGET})
  else()
    # Variables in several folders may have one name, and targets may not.
    string(SHA1 place "${CMAKE_CURRENT_BINARY_DIR}")
    string(SUBSTRING ${place} 0 8 place)
    set(name ${arg_OUT_VAR}_infobind_${place})
  endif()
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${arg_TARGET}${arg_OUT_VAR}.infobind")
  if(NOT DEFINED arg_OUTPUT_DIR)
    set(arg_OUTPUT_DIR "${folder}/sources")
  endif()
  cmake_path(ABSOLUTE_PATH arg_OUTPUT_DIR BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE)

  set(sources "${folder}/glue.c" "${folder}/glue.cpp" "${folder}/jni.c")
  _infobind_add_command(${arg_TARGET}${arg_OUT_VAR} ${name}_infobind_probe "${folder}"
    OUTPUTS ${sources} "${folder}/java.txt" ARGUMENTS generate --internal-index "${folder}")
  # A library's warnings are not meant for generated code.
  set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS -w SKIP_UNITY_BUILD_INCLUSION ON)
  foreach(glue "${folder}/glue.c" "${folder}/glue.cpp")
    set_property(SOURCE "${glue}" APPEND PROPERTY COMPILE_OPTIONS "@${glue}.flags")
  endforeach()
  _infobind_write_empty_source("${folder}")
  _infobind_find_jni()
  if(DEFINED arg_TARGET)
    target_sources(${name} PRIVATE ${sources})
    target_include_directories(${name} SYSTEM PRIVATE "${JAVA_INCLUDE_PATH}" "${JAVA_INCLUDE_PATH2}")
    # Many functions are looked up at load, so the linker sees no use of their libraries.
    target_link_options(${name} PRIVATE LINKER:--no-as-needed)
  else()
    add_library(${name} OBJECT EXCLUDE_FROM_ALL "${source}")
    set(${arg_OUT_VAR} "${sources}" PARENT_SCOPE)
  endif()
  set_property(TARGET ${name} APPEND PROPERTY LINK_LIBRARIES ${arg_LINK})
  _infobind_add_probe(${name}_infobind_probe ${name} "${folder}" ${language} "${source}")
  if(DEFINED arg_JAVA_OUT_VAR)
    set(${arg_JAVA_OUT_VAR} "@${folder}/java.txt" PARENT_SCOPE)
  endif()
endfunction()

function(_infobind_use_standards name language)
  get_property(items TARGET ${name} PROPERTY LINK_LIBRARIES)
  string(TOLOWER ${language} prefix)
  foreach(item IN LISTS name items)
    if(TARGET "${item}")
      get_property(standard TARGET "${item}" PROPERTY ${language}_STANDARD)
      if(standard)
        target_compile_features(${name}_infobind_probe PRIVATE ${prefix}_std_${standard})
      endif()
    endif()
  endforeach()
endfunction()
