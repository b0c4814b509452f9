#include "demo.h"

int namespace = 12, std = 13;
int delete(class* virtual) { return virtual->new - virtual->this; }
int status(struct status* into) { return into->code = 200; }
