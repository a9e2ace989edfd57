/*
 * Takes `Count` of the thing that the property `Wants` names, or as many as it is given. Prints how
 * many that was, and the exception that stopped it.
 */
#include <midp/midp.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DAY_MS = 24 * 60 * 60 * 1000, RECORD_BYTES = 64 * 1024 };

static void rest(void *self)
{
    (void)self;
    midp_thread_sleep(DAY_MS);
}

static bool take_thread(int number)
{
    (void)number;
    const bool is_started = midp_thread_start(rest, NULL) != NULL;
    midp_thread_yield();
    return is_started;
}

static bool take_object(int number)
{
    return midp_random_new_with_seed(number) != NULL;
}

static bool take_image(int number)
{
    (void)number;
    return midp_image_create_image_with_size(512, 512) != NULL;
}

static bool take_timer_task(int number)
{
    static midp_timer *timer;
    timer = timer ? timer : midp_timer_new();
    return midp_timer_schedule(timer, midp_timer_task_new(rest, NULL), DAY_MS + number) == MIDP_OK;
}

static bool take_monitor(int number)
{
    static char objects[100000];
    return midp_monitor_enter(&objects[number % sizeof objects]) == MIDP_OK;
}

static bool take_serial_call(int number)
{
    (void)number;
    return midp_display_call_serially(rest, NULL) == MIDP_OK;
}

static bool take_record(int number)
{
    static midp_record_store *store;
    static int8_t bytes[RECORD_BYTES];
    store = store ? store : midp_record_store_open_record_store("hoard", true);
    return midp_record_store_add_record(store, bytes, RECORD_BYTES, 0, RECORD_BYTES) == number + 1;
}

static bool take_resource(int number)
{
    (void)number;
    return midp_get_resource_as_stream("/hoard") != NULL;
}

static bool take_picture(int number)
{
    (void)number;
    return midp_image_create_image("/hoard") != NULL;
}

static const struct {
    const char *name;
    bool (*take)(int number);
} kinds[] = {
    {"threads", take_thread},   {"objects", take_object},    {"images", take_image},
    {"tasks", take_timer_task}, {"monitors", take_monitor},  {"calls", take_serial_call},
    {"records", take_record},   {"resource", take_resource}, {"picture", take_picture},
};

static midp_status construct(void *self)
{
    (void)self;
    const int wanted = (int)strtol(midp_get_app_property("Count"), NULL, 10);
    int taken = 0;
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
        if (strcmp(kinds[i].name, midp_get_app_property("Wants")) == 0)
            while (taken < wanted && kinds[i].take(taken))
                taken++;
    printf("%d %s\n", taken, taken < wanted ? midp_last_error_message() : "");
    midp_notify_destroyed();
    rest(NULL); /* rather than return with monitors held */
    return MIDP_OK;
}

MIDP_MIDLET(int, .construct = construct);
