#pragma once

#define PLANT_SPACING 30
