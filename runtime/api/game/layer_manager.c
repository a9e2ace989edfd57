/* LayerManager. A name in parentheses is the function itself, not the macro that upcasts for it. */
#include <midp/layer_manager.h>

#include <limits.h>
#include <string.h>

#include "api/game/layer.h"

struct midp_layer_manager {
    cb_object object;
    midp_layer **layers; /* held, nearest first */
    int count, capacity;
    int view_x, view_y, view_width, view_height;
};

static void finalize(void *object)
{
    const midp_layer_manager *manager = object;
    for (int i = 0; i < manager->count; i++)
        cb_drop(manager->layers[i]);
}

static const cb_class manager_class = {
    .name = "LayerManager", .finalize = finalize, .java = &midp_layer_manager_class};

midp_layer_manager *midp_layer_manager_new(void)
{
    midp_layer_manager *manager = cb_object_new(&manager_class, sizeof *manager);
    if (manager)
        manager->view_width = manager->view_height = INT_MAX;
    return manager;
}

/* The layer's index, or -1. */
static int find(const midp_layer_manager *manager, const midp_layer *layer)
{
    for (int i = 0; i < manager->count; i++)
        if (manager->layers[i] == layer)
            return i;
    return -1;
}

static int count_others(const midp_layer_manager *manager, const midp_layer *layer)
{
    return manager->count - (find(manager, layer) >= 0);
}

static void take_out(midp_layer_manager *manager, midp_layer *layer)
{
    const int index = find(manager, layer);
    if (index < 0)
        return;
    midp_layer **slot = &manager->layers[index];
    memmove(slot, slot + 1, (size_t)(--manager->count - index) * sizeof *slot);
    cb_drop(layer);
}

static midp_status put_in(midp_layer_manager *manager, midp_layer *layer, int index)
{
    midp_layer **layers = cb_reserve(manager, manager->layers, &manager->capacity,
                                     manager->count + 1, sizeof *layers);
    if (!layers)
        return midp_last_error();
    manager->layers = layers;
    cb_hold(layer);
    take_out(manager, layer);
    memmove(&layers[index + 1], &layers[index],
            (size_t)(manager->count++ - index) * sizeof *layers);
    layers[index] = layer;
    return MIDP_OK;
}

midp_status(midp_layer_manager_append)(midp_layer_manager *manager, midp_layer *layer)
{
    if (!CB_CHECK(manager, manager_class) || !CB_CHECK(layer, cb_layer_class))
        return midp_last_error();
    return put_in(manager, layer, count_others(manager, layer));
}

midp_status(midp_layer_manager_insert)(midp_layer_manager *manager, midp_layer *layer, int index)
{
    if (!CB_CHECK(manager, manager_class) || !CB_CHECK(layer, cb_layer_class))
        return midp_last_error();
    const int others = count_others(manager, layer);
    if (index < 0 || index > others)
        return CB_FAIL(MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION, "index %d is outside 0..%d", index,
                       others);
    return put_in(manager, layer, index);
}

void(midp_layer_manager_remove)(midp_layer_manager *manager, midp_layer *layer)
{
    if (CB_CHECK(manager, manager_class) && CB_CHECK(layer, cb_layer_class))
        take_out(manager, layer);
}

int midp_layer_manager_get_size(const midp_layer_manager *manager)
{
    return CB_CHECK(manager, manager_class) ? manager->count : 0;
}

midp_layer *midp_layer_manager_get_layer_at(const midp_layer_manager *manager, int index)
{
    if (!CB_CHECK(manager, manager_class))
        return NULL;
    if (index >= 0 && index < manager->count)
        return manager->layers[index];
    CB_FAIL(MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION, "there is no layer %d among %d", index,
            manager->count);
    return NULL;
}

midp_status midp_layer_manager_set_view_window(midp_layer_manager *manager, int x, int y, int width,
                                               int height)
{
    if (!CB_CHECK(manager, manager_class))
        return midp_last_error();
    if (width < 0 || height < 0)
        return CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "a window cannot be %dx%d", width, height);
    manager->view_x = x;
    manager->view_y = y;
    manager->view_width = width;
    manager->view_height = height;
    return MIDP_OK;
}

static void paint_layers(const midp_layer_manager *manager, midp_graphics *g)
{
    /* An overriding paint may remove layers, so the count is read again each time. */
    for (int i = manager->count - 1; i >= 0; i = (int)cb_min(i, manager->count) - 1) {
        const midp_layer *layer = manager->layers[i];
        if (layer->is_visible && layer->overrides.paint)
            layer->overrides.paint(layer->self, g);
        else if (layer->is_visible)
            layer->paint(layer, g);
    }
}

typedef struct {
    midp_graphics *g, before;
} painting;

static void restore(void *context)
{
    const painting *done = context;
    done->g->clip = done->before.clip;
    done->g->translate_x = done->before.translate_x;
    done->g->translate_y = done->before.translate_y;
    cb_drop(done->g);
}

void midp_layer_manager_paint(midp_layer_manager *manager, midp_graphics *g, int x, int y)
{
    if (!CB_CHECK(manager, manager_class) || !CB_CHECK(g, cb_graphics_class))
        return;
    /* Held, because an overriding paint may release either. It may also throw. */
    painting started = {cb_hold(g), *g};
    MIDP_FINALLY(restore, &started);
    MIDP_FINALLY(cb_drop, cb_hold(manager));
    midp_graphics_clip_rect(g, x, y, manager->view_width, manager->view_height);
    midp_graphics_translate(g, cb_wrap_int((int64_t)x - manager->view_x),
                            cb_wrap_int((int64_t)y - manager->view_y));
    paint_layers(manager, g);
}
