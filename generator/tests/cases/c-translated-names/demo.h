/* Names that C allows and C++ does not. */
#include <stdint.h>

typedef enum { false, true } bool;
enum access { public = 1, private = 2, protected = 4 };
typedef struct class { int new, this; struct class* friend; } class;
typedef int (*operator)(int template, int typename);

int delete(class* virtual);
extern int namespace;
static inline int try(operator catch, enum access throw) { return catch(throw, private); }
#define export 7
#define explicit(c) ((c)->new + export)

/* A tag has a name space of its own. */
struct handle { int id; };
typedef struct handle* handle;
struct count { int value; };
typedef long long count;
enum mode { mode = 3 };
struct status { int code; };
int status(struct status* into);
static inline count total(handle h, struct count c) { return h->id + c.value + mode; }

/* A field can have the name of its type. */
typedef short width;
struct box { width width, height; int box; };

/* Inner tags and enumerators have file scope. */
struct shape {
    struct corner { int x, y; } first;
    enum fill { HOLLOW, SOLID = 5 } fill;
    union { enum { ROUND = 8 } kind; int raw; };
};
static inline int corner_sum(struct corner c, enum fill f) { return c.x + c.y + f + ROUND; }

/* They stay members as long as nothing else needs them. */
struct lamp {
    struct bulb { int watts; } bulb;
    enum { OFF, ON } state;
#define LAMP_LIMIT 60
};

/* An enum or a struct can be used first. */
typedef enum later later_t;
struct scales { enum verdict (*weigh)(struct unseen* nothing, later_t how); };
enum later { SOON = 11 };
enum verdict { LIGHT, HEAVY };

/* Only the headers that a program includes take names from it. */
enum token { EOF = 9, NUMBER };
typedef struct { int quot; } div_t;
static const int random = 4;
static inline int remove(div_t* d) { return d->quot; }
static inline long abs(int std) { return 10L * std; }
extern int std;
