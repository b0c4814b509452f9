#pragma once
#include "base.hpp"
#include "paint/brush.hpp"
#include "text.hpp"
