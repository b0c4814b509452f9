#pragma once

inline int letters() { return 26; }
