#include "api/cldc/finder.h"

#include "api/cldc/array.h"
#include "api/cldc/pool.h"
#include "core/object.h"

static void *find_object(const void *pointer)
{
    void *array = cb_array_object(pointer);
    return array ? array : cb_pool_object(pointer);
}

void cb_recognise_bare_pointers(void)
{
    cb_objects_use_finder(find_object);
}
