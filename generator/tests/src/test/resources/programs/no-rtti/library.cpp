#include "demo.hpp"

Part::Part(int weight) : weight_(weight) {}
Part::~Part() {}
int Part::weight() const { return weight_ + (attached_ ? attached_->weight() : 0); }
void Part::attach(Part* part) { attached_ = part; }
Part* Part::attached() { return attached_; }
