// JavaCPP's generated code includes these before a preset's headers, and some presets rely on that.
#pragma once

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
