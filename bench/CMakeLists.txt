# The native code that measure.py measures. It builds each contender's bindings itself.
add_library(bench_calls SHARED calls/calls.c)
add_library(bench_counter SHARED calls/counter.cpp)
add_library(hand_written MODULE calls/hand_written.cpp)
# JNA and FFM then find every function through one library.
target_link_libraries(bench_counter PUBLIC -Wl,--no-as-needed bench_calls)
target_link_libraries(hand_written PRIVATE bench_counter JNI::JNI)
foreach(library bench_calls bench_counter hand_written)
  target_compile_options(${library} PRIVATE ${infobind_warnings} -O2)
  set_target_properties(${library} PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
endforeach()
add_custom_target(call_benchmark ALL DEPENDS infobind hand_written)

add_test(NAME bench.ContendersAgreeWithHandWrittenCalls
  COMMAND /usr/bin/python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/measure.py" --build "${PROJECT_BINARY_DIR}" check)

add_subdirectory(nd4j)
