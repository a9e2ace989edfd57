/*
 * Does all that differs between targets, and prints what came of it: deep calls that wait and
 * collect, exceptions, records, every kind of picture and sound, and Chinese. FIRE plays the packed
 * song, 1 a song that is made on the spot, 2 vibrates, and 3 starts every thread that it may.
 */
#include <midp/midp.h>

#define SAY(...) midp_system_out_println(midp_string_format(__VA_ARGS__))

/* A game may have names that the C library or zlib has too. */
int crc32 = 32;
int write(void);
int write(void)
{
    return crc32++;
}

static midp_canvas *canvas;
static midp_image *pictures[2];
static int8_t *pack;
static int starts, presses, calls;

static void litter_and_wait(void)
{
    for (int i = 0; i < 2000; i++) {
        MIDP_NEW_ARRAY(int, i % 2 ? 3 : 2000)[2] = -1;
        if (i % 500 == 0)
            midp_thread_sleep(10);
    }
}

/* With a `try` at every level, which takes the most stack. */
static int descend(int depth)
{
    MIDP_RECURSIVE;
    int *mine = MIDP_NEW_ARRAY(int, 3);
    mine[2] = depth;
    MIDP_TRY {
        const int deepest = descend(depth + 1);
        return mine[2] == depth ? deepest : -1;
    }
    MIDP_CATCH (midp_stack_overflow_error, e) {
        litter_and_wait();
    }
    MIDP_END_TRY;
    return depth + 1;
}

/* Passes on what it does not catch. */
__attribute__((noinline)) static void wait_and_throw(int turn)
{
    volatile char room[4000];
    room[turn % 4000] = 0;
    MIDP_TRY {
        midp_thread_sleep(turn % 100 == 0);
        MIDP_THROW_NEW(midp_io_exception, NULL);
    }
    MIDP_CATCH (midp_arithmetic_exception, e) {
        SAY("wrongly caught %d", room[turn % 4000]);
    }
    MIDP_END_TRY;
}

/* A game's main loop is often so. No turn may leave anything on the stack. */
static int catch_in_a_loop(void)
{
    volatile int caught = 0;
    while (caught < 1000) {
        MIDP_TRY {
            wait_and_throw(caught);
        }
        MIDP_CATCH (midp_io_exception, e) {
            caught++;
        }
        MIDP_END_TRY;
    }
    return descend(0);
}

static void dive(void *unused)
{
    (void)unused;
    SAY("depth %d", catch_in_a_loop());
}

static void doze(void *unused)
{
    (void)unused;
    midp_thread_sleep(100);
}

static void crowd(void)
{
    volatile int count = 0;
    MIDP_TRY {
        for (;; count++)
            midp_thread_start(midp_thread_new(doze, NULL));
    }
    MIDP_CATCH (midp_out_of_memory_error, e) {
        SAY("threads %d", count);
    }
    MIDP_END_TRY;
}

__attribute__((noinline)) static void change_at_random(midp_record_store *store, uint32_t luck)
{
    const int id = (int)(luck >> 12 & 7), size = (int)(luck >> 16 & 31);
    MIDP_TRY {
        if (luck >> 30 < 2)
            midp_record_store_add_record(store, pack, size + 1, 1, size);
        else if (luck >> 30 == 2)
            midp_record_store_set_record(store, id, pack, size + 2, 2, size);
        else
            midp_record_store_delete_record(store, id);
    }
    MIDP_CATCH (midp_invalid_record_id_exception, e) {
    }
    MIDP_END_TRY;
}

/* The same changes on every machine, with all that can be read after each. */
static void churn_records(void)
{
    uint32_t luck = 1, sum = 0;
    for (int i = 0; i < 300; i++) {
        luck = luck * 1664525 + 1013904223;
        const char *name = (const char *[]){"b", "a", "星"}[luck >> 8 & 1 ? 2 : luck >> 9 & 1];
        midp_record_store *store = midp_record_store_open_record_store(name, true);
        change_at_random(store, luck);
        midp_record_enumeration *all =
            midp_record_store_enumerate_records(store, NULL, NULL, NULL, false);
        while (midp_record_enumeration_has_next_element(all)) {
            const int each = midp_record_enumeration_next_record_id(all);
            const int length = midp_record_store_get_record_size(store, each);
            sum = sum * 31 +
                  (uint32_t)(each + length +
                             (length ? midp_record_store_get_record(store, each)[length - 1] : 0));
        }
        sum = sum * 31 +
              (uint32_t)(midp_record_store_get_version(store) + midp_record_store_get_size(store) +
                         midp_record_store_get_size_available(store) +
                         midp_record_store_get_num_records(store) +
                         midp_record_store_get_next_record_id(store) +
                         midp_record_store_get_last_modified(store));
        midp_record_store_close_record_store(store);
        if (i % 70 == 69)
            midp_record_store_delete_record_store(name);
    }
    const char **names = midp_record_store_list_record_stores();
    SAY("records %u in %d stores, from %s", sum, MIDP_LENGTH(names), names[0]);
}

static int count_in(const char *name, int step)
{
    midp_record_store *store = midp_record_store_open_record_store(name, true);
    const int count = midp_record_store_get_num_records(store);
    for (int i = 0; i < step; i++)
        midp_record_store_add_record(store, pack, 1, 0, 1);
    midp_record_store_close_record_store(store);
    return count + step;
}

static midp_player *unpack_sound(int index)
{
    int at = 0;
    for (; index > 0; index--)
        at += 2 + ((uint8_t)pack[at] << 8 | (uint8_t)pack[at + 1]);
    const int size = (uint8_t)pack[at] << 8 | (uint8_t)pack[at + 1];
    return midp_manager_create_player(
        midp_byte_array_input_stream_new_range(pack, MIDP_LENGTH(pack), at + 2, size), "");
}

static void paint(void *self, midp_graphics *g)
{
    (void)self;
    midp_graphics_set_color(g, presses % 2 ? 0x2060c0 : 0xc06020);
    midp_graphics_fill_rect(g, 0, 0, 999, 999);
    midp_graphics_set_color(g, 0xffffff);
    static const int sizes[] = {MIDP_FONT_SIZE_SMALL, MIDP_FONT_SIZE_MEDIUM, MIDP_FONT_SIZE_LARGE};
    for (int i = 0; i < 3; i++) {
        midp_graphics_set_font(g, midp_font_get_font(MIDP_FONT_FACE_SYSTEM, i, sizes[i]));
        midp_graphics_draw_string(g, midp_string_format("%d 星际，旅行 ★ %d", presses, calls), 4,
                                  4 + 22 * i, 0);
    }
    for (int i = 0; i < 2; i++)
        midp_graphics_draw_image(g, pictures[i], 4 + 60 * i, 80, 0);
}

static void key_pressed(void *self, int key)
{
    (void)self;
    presses++;
    SAY("pressed %d", key);
    if (key == '1') {
        pack[2 + 27] += 12; /* the note */
        pack[2 + 31] += 12;
    }
    if (key == '1' || key == -5)
        midp_player_start(unpack_sound(0));
    if (key == '2')
        midp_display_vibrate(300);
    if (key == '3')
        crowd();
    midp_canvas_repaint(canvas);
}

static void key_released(void *self, int key)
{
    (void)self;
    SAY("released %d", key);
}

static void pointer_pressed(void *self, int x, int y)
{
    (void)self;
    SAY("touched %d %d", x, y);
}

static midp_status construct(void *self)
{
    pack = MIDP_NEW_ARRAY(int8_t, 65536);
    midp_input_stream_read_bytes(midp_get_resource_as_stream("/pack.bin"), pack, 65536);
    starts += count_in("starts", 1);
    SAY("start %d, after %d ends; %d", starts, count_in("ends", 0), write());
    churn_records();
    for (int i = 0; i < 3; i++) {
        midp_player *player = unpack_sound(i);
        midp_player_realize(player);
        SAY("%s of %lld", midp_player_get_content_type(player),
            (long long)midp_player_get_duration(player));
    }
    pictures[0] = midp_image_create_image("/progressive.jpg");
    pictures[1] = midp_image_create_image("/deep/interlaced.gif");
    const midp_canvas_callbacks callbacks = {paint, key_pressed, key_released,
                                             .pointer_pressed = pointer_pressed};
    canvas = midp_canvas_new(&callbacks, self);
    midp_display_set_current(canvas);
    midp_thread_start(midp_thread_new(dive, NULL));
    midp_thread_start(midp_thread_new(dive, NULL));
    return MIDP_OK;
}

static midp_status start_app(void *self)
{
    (void)self;
    SAY("active");
    return MIDP_OK;
}

static void pause_app(void *self)
{
    (void)self;
    SAY("call %d", ++calls);
}

static midp_status destroy_app(void *self, bool unconditional)
{
    (void)self, (void)unconditional;
    count_in("ends", 1);
    return MIDP_OK;
}

MIDP_MIDLET(int, .construct = construct, .start_app = start_app, .pause_app = pause_app,
            .destroy_app = destroy_app, .java_rules = true);
