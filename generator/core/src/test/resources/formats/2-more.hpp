// The header of 2-more.api, which has what 2.api lacks. Its preset says @Keeps of `head`, and @ThreadBound of Guard.
#include <chrono>
#include <iosfwd>
#include <memory>
#include <string_view>
#include <variant>
#include <vector>

struct Named { const char* name; int cells[2]; std::vector<int> extra; };
struct Counted : std::enable_shared_from_this<Counted> { virtual ~Counted(); static int made(); };
struct Node : virtual Counted, Named { virtual void visit() = 0; protected: int depth(); };
struct Guard { static void* operator new(std::size_t) = delete; };
struct Span { Span(const int*, std::size_t); const int* data() const; std::size_t size() const; private: const int* first; };
struct Unique { std::unique_ptr<int> value; friend bool operator==(const Unique&, const Unique&); };

std::ostream& operator<<(std::ostream&, const Guard&);
void link(Named* head, Named* tail);
Unique pass(Unique);
[[deprecated]] void wait_for(std::chrono::seconds);
std::variant<int, double> either();
extern Named* current;
#define CURRENT current
