#pragma once

#include <string_view>

namespace infobind {

// Says what is going on, on one line that the next call replaces and "" clears. It prints nothing
// unless standard error is a terminal.
void show_progress(std::string_view activity);

}  // namespace infobind
