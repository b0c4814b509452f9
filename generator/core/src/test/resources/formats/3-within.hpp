namespace canal {
struct Verdict {
    int code;
};
}
#define CLEARED (Verdict{7})
