// Runs a grid one block at a time, with each of the block's threads on a stack of its own.
#pragma once

#include <cuda_runtime_api.h>

#include <cstdint>
#include <functional>

namespace sd::harness {

extern uint3 threadIdx;
extern uint3 blockIdx;
extern uint3 gridDim;

cudaError_t run_grid(const cudaLaunchConfig_t& config, const std::function<void()>& kernel);

// Both end the process if the threads that they wait for can never arrive.
void wait_for_block();
std::uint64_t exchange_in_warp(unsigned mask, std::uint64_t value, int distance);

}  // namespace sd::harness
