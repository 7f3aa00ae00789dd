add_library(bench_library SHARED calls.c)
add_library(hand_written MODULE hand_written.c)
target_link_libraries(hand_written PRIVATE bench_library JNI::JNI)
foreach(library bench_library hand_written)
  target_compile_options(${library} PRIVATE ${infobind_warnings} -O2)
  set_target_properties(${library} PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
endforeach()

set(java_sources "${CMAKE_CURRENT_SOURCE_DIR}/CallBenchmark.java" "${CMAKE_CURRENT_SOURCE_DIR}/Hand.java")
add_custom_command(OUTPUT classes/CallBenchmark.class
  COMMAND infobind build "${CMAKE_CURRENT_SOURCE_DIR}/calls.h" --target bench.Calls
          --link bench_library -L . -o binding
  COMMAND "${Java_JAVAC_EXECUTABLE}" ${infobind_javac_flags} -cp "binding/*" -d classes ${java_sources}
  DEPENDS infobind bench_library calls.h ${java_sources}
  COMMENT "Building the call benchmark"
  VERBATIM)
add_custom_target(call_benchmark ALL DEPENDS classes/CallBenchmark.class hand_written)
