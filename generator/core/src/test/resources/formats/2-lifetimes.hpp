// The header of 2-lifetimes.api, which has what is inferred about lifetimes. Its preset says @Consumes of `burn`.
#include <map>
#include <vector>

struct Part {
    virtual ~Part();
    virtual int weight() const;
};

class Tag {
    const Part* part_;

public:
    explicit Tag(const Part* part);
    ~Tag();
    Tag next() const;
};

Tag tag_of(const Part& part);
Tag copy_of(const Tag& tag);

class Shelf {
    std::vector<Part*> parts_;
    std::vector<Tag> tags_;

public:
    void add(Part* part);
    void file(const Tag& tag);
    void burn(Part* part);
};

struct Crate {
    Part part;
    Tag label() const;
    std::vector<std::vector<int>> rows;
};

class Tree {
    std::vector<Tree*> children_;

public:
    explicit Tree(Tree* parent);
    Tree(const Tree&) = delete;
    ~Tree() {
        for (Tree* child : children_) delete child;
    }
    void graft(Tree* child);
    std::map<int, Tag> tags;
};

void stock(Shelf* shelf, Part* part);
