/* Plays the resource that the property File names, Loops times; or else note 69 for 500 ms. */
#include <midp/midp.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    midp_player *player;
} jukebox;

static void player_update(void *self, midp_player *player, const char *event, void *event_data)
{
    (void)self;
    (void)player;
    if (event == MIDP_PLAYER_LISTENER_END_OF_MEDIA)
        printf("ended at %lld\n", (long long)*(int64_t *)event_data);
}

static midp_status construct(void *self)
{
    jukebox *app = self;
    const char *file = midp_get_app_property("File"), *loops = midp_get_app_property("Loops");
    if (file) {
        app->player = midp_manager_create_player(midp_get_resource_as_stream(file), NULL);
        if (!app->player)
            puts(midp_status_name(midp_last_error()));
    }
    if (!app->player)
        return midp_manager_play_tone(69, 500, 100);
    midp_player_add_player_listener(app->player, player_update, app);
    midp_player_set_loop_count(app->player, loops ? (int)strtol(loops, NULL, 10) : 1);
    return midp_player_start(app->player);
}

MIDP_MIDLET(jukebox, .construct = construct);
