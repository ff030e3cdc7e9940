// A released include path.
#include "map/point.hpp"
