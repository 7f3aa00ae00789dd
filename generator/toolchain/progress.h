#pragma once

#include <string_view>

namespace infobind {

// Says what is going on; "" means nothing. A terminal has one line, which each call replaces. A log
// gets a line with the latest activity every 15 seconds, so that a short run prints none.
void show_progress(std::string_view activity);

}  // namespace infobind
