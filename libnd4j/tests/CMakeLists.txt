find_package(GTest CONFIG REQUIRED)
include(GoogleTest)

add_executable(nd4j_tests buffer_test.cpp call_test.cpp)
target_link_libraries(nd4j_tests PRIVATE nd4jcpu GTest::gmock GTest::gtest_main)
# One test asks for more memory than any machine has.
gtest_discover_tests(nd4j_tests TEST_PREFIX nd4j. DISCOVERY_MODE PRE_TEST
  PROPERTIES ENVIRONMENT ASAN_OPTIONS=allocator_may_return_null=1)

add_executable(nd4j_c_caller c_caller.c)
target_link_libraries(nd4j_c_caller PRIVATE nd4jcpu)
set_target_properties(nd4j_c_caller PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF LINKER_LANGUAGE CXX)
add_test(NAME nd4j.CallerWrittenInC COMMAND nd4j_c_caller)
