file(GLOB host_sources CONFIGURE_DEPENDS *.cpp)
file(GLOB kernel_sources CONFIGURE_DEPENDS kernels/*.cu)

add_library(nd4jcuda SHARED ${host_sources} ${kernel_sources} cub_calls.cu)
nd4j_library_settings(nd4jcuda)
target_link_libraries(nd4jcuda PRIVATE nd4j_common CUDA::cublas CUDA::cudart_static)
# The first lets kernels call constexpr functions. The second rounds as the CPU library does.
target_compile_options(nd4jcuda PRIVATE
  "$<$<COMPILE_LANGUAGE:CUDA>:--expt-relaxed-constexpr;--fmad=false;--Werror=all-warnings>")
# Linters cannot read nvcc's commands. They see these sources in the host harness.
set_target_properties(nd4jcuda PROPERTIES EXPORT_COMPILE_COMMANDS OFF CUDA_RUNTIME_LIBRARY None)

set(nd4j_cuda_host_sources ${host_sources} PARENT_SCOPE)
set(nd4j_cuda_kernel_sources ${kernel_sources} PARENT_SCOPE)
