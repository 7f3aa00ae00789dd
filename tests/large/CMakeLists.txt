# Each takes minutes to bind, and so is bound by its test and not by the build.
function(add_large_test name header output preset)
  find_file(INFOBIND_${name}_HEADER ${header})
  add_test(NAME large.${name} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/run.sh" "$<TARGET_FILE:infobind>" "${Java_JAVA_EXECUTABLE}"
            "${CMAKE_CURRENT_BINARY_DIR}/${name}" "${INFOBIND_${name}_HEADER}" ${preset} ${ARGN})
  set_tests_properties(large.${name} PROPERTIES LABELS long SKIP_RETURN_CODE 77
    PASS_REGULAR_EXPRESSION "${output}.*All programs ran")
endfunction()

add_large_test(OpenCv opencv4/opencv2/dnn.hpp "101 x 51 from .20, 30.. of area 5000.*moved by .12, 7."
  presets/opencv/preset.json examples/opencv/Shapes.java tests/large/OpenCvCheck.java)
add_large_test(Ffmpeg libavformat/avformat.h "25 frames of 160 by 120, whose brightness is off by at most [0-2]\n"
  presets/ffmpeg/preset.json examples/ffmpeg/Video.java)
add_large_test(RocksDb rocksdb/db.h "" tests/large/rocksdb.json tests/large/RocksDbCheck.java)
