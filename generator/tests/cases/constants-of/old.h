enum { OLD_GREY = 6 };
#define OLD_SMOOTH 16
#define OLD_TWICE(x) (2 * (x))
struct OldImage { int width; };
int old_convert(struct OldImage* image, int code);
