#include "old.h"

inline int convert(int code) { return code + 1; }
