#include "demo.hpp"

int lab::exported() { return 2; }
