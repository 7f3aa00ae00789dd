// Lets the Python tests make the library use each vector target in turn. Highway keeps its choice
// in its own shared library, so this reaches libnd4j without a hook there.
#include <hwy/targets.h>

#include <string_view>

/// Returns false if the processor does not run the target.
extern "C" bool select_target(const char* name) {
  hwy::SetSupportedTargetsForTest(0);
  const int64_t runnable = hwy::SupportedTargets() & HWY_TARGETS;
  for (int64_t rest = runnable; rest != 0; rest &= rest - 1) {
    const int64_t target = rest & -rest;
    if (std::string_view(name) ==
        (target == HWY_STATIC_TARGET ? "baseline" : hwy::TargetName(target))) {
      hwy::SetSupportedTargetsForTest(target);
      hwy::GetChosenTarget().Update(target);
      return true;
    }
  }
  return false;
}
