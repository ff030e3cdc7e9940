// A released include path.
#include "map/grid.hpp"
