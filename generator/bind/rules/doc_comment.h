#pragma once

#include <string_view>

#include "generator/plan/member.h"

namespace infobind {

// Strips the comment markers, and sorts out Doxygen's parameter and result paragraphs.
Doc parse_doc_comment(std::string_view comment);

}  // namespace infobind
