// A released include path.
#include "algorithms/dstar_lite/replanner.hpp"
