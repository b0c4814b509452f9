#include "large.hpp"

int core::defined() { return 4; }
