__attribute__((nonnull)) inline int first(const int* values) { return *values; }
