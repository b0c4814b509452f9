#include <string>
#include <vector>

namespace canal {
enum lock_state { state_empty, state_filling, state_full };
enum class tide_kind { kNeap, kSpring };
constexpr int max_ships = 2;

class lock_chamber {
public:
    explicit lock_chamber(std::string display_name) : name_(display_name) {}
    virtual ~lock_chamber() = default;
    std::string display_name() const { return name_; }
    lock_state current_state() const { return water_level > 5 ? state_full : state_empty; }
    virtual int fill_time(tide_kind tide) const { return tide == tide_kind::kNeap ? 8 : 10; }
    static int gate_count() { return 2; }
    double water_level = 0;

private:
    std::string name_;
};

inline int total_time(const lock_chamber& chamber, const std::vector<int>& waits) {
    return chamber.fill_time(tide_kind::kSpring) + static_cast<int>(waits.size());
}
}
