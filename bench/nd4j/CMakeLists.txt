if(NOT TARGET nd4jcpu)
  return()
endif()

file(GLOB java_sources CONFIGURE_DEPENDS *.java)
set(class_path
  "${PROJECT_BINARY_DIR}/presets/nd4j_cpu_java.jars/*:${PROJECT_BINARY_DIR}/presets/openblas_java.jars/*")
add_custom_command(OUTPUT classes/Nd4jBenchmark.class
  COMMAND "${Java_JAVAC_EXECUTABLE}" ${infobind_javac_flags} -cp "${class_path}" -d classes ${java_sources}
  COMMAND "${CMAKE_COMMAND}" -E copy "${CMAKE_CURRENT_SOURCE_DIR}/peers.py" classes
  DEPENDS ${java_sources} peers.py nd4j_cpu_java openblas_java
          $<TARGET_PROPERTY:nd4j_cpu_java,JAR_FILE> $<TARGET_PROPERTY:openblas_java,JAR_FILE>
  COMMENT "Building the libnd4j benchmark"
  VERBATIM)
add_custom_target(nd4j_benchmark ALL DEPENDS classes/Nd4jBenchmark.class)
