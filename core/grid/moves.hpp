// A released include path.
#include "map/moves.hpp"
