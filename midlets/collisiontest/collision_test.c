/* CollisionTest, after chapter 10 of Martin J. Wells's "J2ME Game Programming": the MIDlet. */
#include "game_screen.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    game_screen screen;
} collision_test;

static bool property_is(const char *key, const char *value)
{
    const char *actual = midp_get_app_property(key);
    return actual && strcmp(actual, value) == 0;
}

static midp_status construct(void *self)
{
    collision_test *midlet = self;
    const bool is_book = property_is("Rules", "book");
    if (midp_get_app_property("Rules") && !is_book && !property_is("Rules", "solid"))
        fputs("CollisionTest: the property Rules is neither book nor solid; using solid\n", stderr);
    return game_screen_init(&midlet->screen, is_book ? RULES_BOOK : RULES_SOLID,
                            property_is("Trace", "true"));
}

static midp_status start_app(void *self)
{
    const collision_test *midlet = self;
    return midp_display_set_current(midlet->screen.canvas);
}

MIDP_MIDLET(collision_test, .construct = construct, .start_app = start_app);
