# The project's own bindings. `cmake --build build --target NAME` writes build/presets/NAME.jars.
infobind_add_bindings(openblas_java PRESET openblas/preset.json STRICT EXCLUDE_FROM_ALL)

if(TARGET nd4jcpu)
  infobind_add_bindings(nd4j_cpu_java PRESET nd4j-cpu/preset.json LINK nd4jcpu
    STRICT EXCLUDE_FROM_ALL)
endif()
if(TARGET nd4jcuda)
  infobind_add_bindings(nd4j_cuda_java PRESET nd4j-cuda/preset.json LINK nd4jcuda
    STRICT EXCLUDE_FROM_ALL)
endif()
