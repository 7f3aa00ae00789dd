#pragma once

#include <string>
#include <vector>

#include "generator/plan/member.h"

// How the plan's dump names the plan's small values.
namespace infobind {

std::string words_for(const JavaValue& value);
std::string words_for(const NativeValue& value);
std::string words_for(const NativeParameter& parameter);
std::string words_for(Support support);

}  // namespace infobind
