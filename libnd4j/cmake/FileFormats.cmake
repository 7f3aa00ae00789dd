# Gives nd4j_common the libraries that graph files and .npz files need. A bare GPU machine has
# neither, so alone it builds without them, and left_out.cpp refuses such files.
function(nd4j_leave_out macro what)
  if(needed STREQUAL REQUIRED)
    message(FATAL_ERROR "libnd4j cannot read ${what}")
  endif()
  message(NOTICE "Left out libnd4j's reading of ${what}")
  set_property(SOURCE src/common/left_out.cpp APPEND PROPERTY COMPILE_DEFINITIONS ${macro})
  set_source_files_properties(${ARGN} PROPERTIES HEADER_FILE_ONLY ON)
endfunction()

find_program(ND4J_FLATC flatc)
find_path(ND4J_FLATBUFFERS_INCLUDE flatbuffers/flatbuffers.h)
if(ND4J_FLATC AND ND4J_FLATBUFFERS_INCLUDE)
  # While configuring, since linters read the sources of a tree that was never built.
  set(nd4j_graph_schema "${libnd4j_SOURCE_DIR}/src/common/graph/flat/graph.fbs")
  set(generated "${libnd4j_BINARY_DIR}/generated")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${nd4j_graph_schema}")
  if("${nd4j_graph_schema}" IS_NEWER_THAN "${generated}/graph_generated.h")
    execute_process(COMMAND_ERROR_IS_FATAL ANY
      COMMAND "${ND4J_FLATC}" --cpp --scoped-enums --no-warnings -o "${generated}" "${nd4j_graph_schema}")
  endif()
  target_include_directories(nd4j_common SYSTEM PRIVATE "${generated}" "${ND4J_FLATBUFFERS_INCLUDE}")
  set(ND4J_READS_GRAPHS ON)
else()
  nd4j_leave_out(ND4J_WITHOUT_FLATBUFFERS "graph files: it needs FlatBuffers and flatc."
    src/common/graph/flat/reader.cpp src/common/graph/flat/writer.cpp)
endif()

find_package(ZLIB QUIET)
if(ZLIB_FOUND)
  target_link_libraries(nd4j_common PRIVATE ZLIB::ZLIB)
else()
  nd4j_leave_out(ND4J_WITHOUT_ZLIB ".npz files: it needs zlib." src/common/array/npz.cpp)
endif()
