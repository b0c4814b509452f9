#include "demo.hpp"

int db::version() { return 3; }

int db::Cursor::step() { return 1; }
