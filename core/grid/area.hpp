// A released include path.
#include "map/area.hpp"
