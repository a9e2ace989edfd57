/* Prints the count that it has saved, and saves one more for each key. */
#include <midp/midp.h>
#include <stdio.h>

static midp_record_store *open_store(void)
{
    return midp_record_store_open_record_store("count", true);
}

static void paint(void *self, midp_graphics *g)
{
    (void)self;
    (void)g;
}

static void key_pressed(void *self, int key_code)
{
    (void)self;
    midp_record_store *store = open_store();
    const int8_t key = (int8_t)key_code;
    midp_record_store_add_record(store, &key, 1, 0, 1);
    printf("%d\n", midp_record_store_get_num_records(store));
    fflush(stdout);
    midp_record_store_close_record_store(store);
}

static midp_status construct(void *self)
{
    const midp_canvas_callbacks callbacks = {.paint = paint, .key_pressed = key_pressed};
    if (midp_record_store_list_record_stores()) {
        midp_record_store *store = open_store();
        printf("%d\n", midp_record_store_get_num_records(store));
        midp_record_store_close_record_store(store);
    } else {
        puts("0");
    }
    fflush(stdout);
    return midp_display_set_current(midp_canvas_new(&callbacks, self));
}

MIDP_MIDLET(int, .construct = construct);
