/*
 * The monkey holds no object, so that objects die as they would in a game. A dead one stays
 * recognisable for a while. The linker sends free and realloc through here, which is how the
 * monkey learns that the while is over, or that a lent text is gone.
 */
#include <malloc.h>
#include <string.h>

#include "core/object.h"
#include "monkey.h"

enum { MOST_REMEMBERED = 192, MAKING_TRIES = 40, FURNISHING_CALLS = 16, DEEPEST_MAKING = 3 };

static struct {
    int kind;
    void *pointer;
} memory[MOST_REMEMBERED];
static int remembered, making_depth;

static void *planted;
static int objects_before_planted;

void __real_free(void *block);
void *__real_realloc(void *block, size_t size);
void __wrap_free(void *block);
void *__wrap_realloc(void *block, size_t size);

static void forget_inside(void *block)
{
    const size_t size = block ? malloc_usable_size(block) : 0;
    for (int i = remembered - 1; block && i >= 0; i--)
        if ((uintptr_t)memory[i].pointer - (uintptr_t)block <= size)
            memory[i] = memory[--remembered];
}

void __wrap_free(void *block)
{
    forget_inside(block);
    __real_free(block);
}

void *__wrap_realloc(void *block, size_t size)
{
    forget_inside(block);
    return __real_realloc(block, size);
}

void forget_everything(void)
{
    remembered = making_depth = 0;
    planted = NULL;
}

void remember(int kind, const void *pointer)
{
    if (!pointer)
        return;
    const int slot = remembered < MOST_REMEMBERED ? remembered++ : pick_below(MOST_REMEMBERED);
    memory[slot].kind = kind;
    memory[slot].pointer = (void *)pointer;
}

static bool is_of_kind(int slot, int kind)
{
    return is_kind_of(memory[slot].kind, kind);
}

static bool is_object(int slot, int kind)
{
    (void)kind;
    return memory[slot].kind >= KIND_FIRST_CLASS;
}

static bool is_dead(int slot, int kind)
{
    return is_object(slot, kind) && ((cb_object *)memory[slot].pointer)->released_type;
}

static bool is_alive(int slot, int kind)
{
    return is_of_kind(slot, kind) && !is_dead(slot, kind);
}

static void *pick_where(bool (*suits)(int slot, int kind), int kind)
{
    int slots[MOST_REMEMBERED], count = 0;
    for (int slot = 0; slot < remembered; slot++)
        if (suits(slot, kind))
            slots[count++] = slot;
    return count ? memory[slots[pick_below(count)]].pointer : NULL;
}

void *pick_of_kind(int kind)
{
    return pick_where(is_of_kind, kind);
}

static bool is_filler(const char *name)
{
    return strstr(name, "_add") || strstr(name, "_append") || strstr(name, "_set_") ||
           strstr(name, "_realize");
}

/*
 * A new object is empty, and refuses most things. What fills it is declared soon after its maker.
 */
static void furnish(const api_function *maker)
{
    const api_function *next = maker + 1 + pick_below(FURNISHING_CALLS);
    if (next < api_functions + api_function_count && is_filler(next->name))
        call_tamely(next);
}

/* Calls one of the functions that may return that kind. */
static void try_to_make(int kind)
{
    const api_function *maker = NULL;
    for (int i = 0, seen = 0; i < api_function_count; i++)
        if (is_kind_of(api_functions[i].result_kind, kind) && pick_below(++seen) == 0)
            maker = &api_functions[i];
    making_depth++;
    if (maker)
        call_tamely(maker);
    for (int i = 0; maker && i < FURNISHING_CALLS && pick_where(is_alive, kind); i++)
        furnish(maker);
    making_depth--;
}

void plant_object(int index, void *object)
{
    planted = object;
    objects_before_planted = index;
}

void *pick_object(int kind)
{
    if (planted && making_depth == 0 && objects_before_planted-- == 0)
        return planted;
    if (pick_wild() && pick_below(3) == 0)
        return pick_below(3) ? pick_where(pick_bool() ? is_dead : is_object, kind) : NULL;
    void *object = pick_where(is_alive, kind);
    const int tries = making_depth < DEEPEST_MAKING ? MAKING_TRIES >> (2 * making_depth) : 0;
    for (int i = 0; !object && i < tries; i++) {
        try_to_make(kind);
        object = pick_where(is_alive, kind);
    }
    return object;
}

void *pick_releasable(void)
{
    return pick_below(8) ? pick_where(is_object, KIND_NONE) : pick_of_kind(KIND_ARRAY);
}

/* For pointers that the runtime must not follow. The first few are favoured, so that they recur. */
void *pick_anything(void)
{
    if (remembered == 0 || pick_null())
        return NULL;
    return memory[pick_below(remembered) % (pick_wild() ? MOST_REMEMBERED : 3)].pointer;
}
