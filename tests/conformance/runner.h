/* What the parts of the conformance runner share. README.md describes the language of cases. */
#ifndef CONFORMANCE_RUNNER_H
#define CONFORMANCE_RUNNER_H

#include <midp/layer_manager.h>
#include <midp/random.h>

enum { SLOT_COUNT = 8, MAX_WORDS = 64, MAX_PIXELS = 4096 };

/* Everything that a case can make. An empty slot is NULL. */
typedef struct {
    midp_image *images[SLOT_COUNT];
    midp_layer *layers[SLOT_COUNT];
    midp_graphics *g;
    midp_layer_manager *manager;
    midp_random *random;
    int data[MAX_PIXELS];
    int data_count;
    int saved_clip[4];
} world;

/* One line. The words after the op's name are there both as text and as numbers. */
typedef struct {
    const char *name;
    const char *words[MAX_WORDS];
    int numbers[MAX_WORDS];
    int count;
} operation;

/* True if the op has this name. It is then fatal to have fewer than `arguments` arguments. */
bool is(const operation *op, const char *name, int arguments);

/* An argument that must name a slot. */
int slot(const operation *op, int argument);

/* Prints the op's name and the results, unless it was refused. */
#define ANSWER(op, ...) answer(op, (int[]){__VA_ARGS__}, sizeof((int[]){__VA_ARGS__}) / sizeof(int))
void answer(const operation *op, const int *results, size_t count);

/* Ends the run over a line that makes no sense. */
_Noreturn void reject(const char *cause);

/* Each performs the op and returns true, if it is one of its own. */
bool run_image_op(world *w, const operation *op);
bool run_graphics_op(world *w, const operation *op);
bool run_layer_op(world *w, const operation *op);

#endif
