#include <midp/spacer.h>

#include "api/lcdui/screens/item.h"

struct midp_spacer {
    midp_item item;
    int width, height;
};

const cb_class cb_spacer_class = {
    .name = "Spacer", .base = &cb_item_class, .java = &midp_spacer_class};

static int spacer_width(const midp_item *self)
{
    return ((const midp_spacer *)self)->width;
}

static int spacer_height(midp_item *self, int width)
{
    (void)width;
    return ((midp_spacer *)self)->height;
}

static const cb_item_methods spacer_methods = {
    .width = spacer_width, .height = spacer_height, .is_rigid = true};

static bool resize(const char *function, midp_spacer *spacer, int width, int height)
{
    if (width < 0 || height < 0) {
        cb_fail(function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%dx%d is not a size", width, height);
        return false;
    }
    spacer->width = width;
    spacer->height = height;
    cb_item_changed(&spacer->item);
    return true;
}

midp_spacer *midp_spacer_new(int min_width, int min_height)
{
    midp_spacer *spacer = cb_item_new(&cb_spacer_class, sizeof *spacer, &spacer_methods, NULL);
    if (spacer && resize(__func__, spacer, min_width, min_height))
        return spacer;
    midp_release(spacer);
    return NULL;
}

midp_status midp_spacer_set_minimum_size(midp_spacer *spacer, int min_width, int min_height)
{
    if (!CB_CHECK(spacer, cb_spacer_class) || !resize(__func__, spacer, min_width, min_height))
        return midp_last_error();
    return MIDP_OK;
}

midp_spacer *(midp_as_spacer)(const midp_item *item)
{
    return CB_CAST(item, cb_spacer_class);
}
