// What thunks are written with. It is C++11, so that it compiles under whatever standard a library asks for.
#pragma once

#include "callbacks.hpp"
#include "containers.hpp"
#include "objects.hpp"
#include "text.hpp"
#include "words.hpp"
