#pragma once

// In kilograms per cubic metre.
double water_density(bool is_salty);
