#pragma once

#define DEEP_MAX_METRES 40
