// The header that 1-getter.api was bound from.
class Gauge {
  int level_;

public:
  int level() const { return level_; }
};
