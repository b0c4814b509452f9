#include "demo.hpp"

int add(int a, int b) { return a + b; }
Counter::Counter(int start) : count(start) {}
int Counter::increase(int by) { return count += by; }
