#include "menus.h"

#include "star_assault.h"

#include <stdio.h>

enum { SWITCH_AUTO_FIRE, SWITCH_VIBRATION };

static const struct {
    const char *label;
    int sprite;
} ENTRIES[ENTRY_COUNT] = {
    [ENTRY_CONTINUE] = {"Continue", SPRITE_ARROW}, [ENTRY_NEW_GAME] = {"New game", SPRITE_SHIP},
    [ENTRY_SCORES] = {"High scores", SPRITE_GEM},  [ENTRY_OPTIONS] = {"Options", SPRITE_TURRET},
    [ENTRY_HELP] = {"Help", SPRITE_DRONE},
};

static const struct {
    int sprite;
    const char *text;
} HELP[] = {
    {SPRITE_SHIP, "Fly with the pad or the digits. Fire with 5, and pause with 0."},
    {SPRITE_ARROW, "Follow the arrow, destroy the warden, and fly into the gateway."},
    {SPRITE_DRONE, "Drones ram you."},
    {SPRITE_TURRET, "Turrets glow, then fire."},
    {SPRITE_FIGHTER, "Fighters give chase."},
    {SPRITE_BARREL, "Barrels blast only your enemies."},
    {SPRITE_GEM, "Gems score. So do quick kills in a row."},
    {SPRITE_SHIELD, "Mends your shield."},
    {SPRITE_GUN, "Adds a gun."},
    {SPRITE_HEART, "In the manner of Martin J. Wells's Star Assault."},
};

/* Showing a screen */

void menus_show_main(menus *m)
{
    m->first_entry = game_screen_has_game(&m->midlet->game) ? ENTRY_CONTINUE : ENTRY_NEW_GAME;
    midp_list_delete_all(m->main);
    for (menu_entry entry = m->first_entry; entry < ENTRY_COUNT; entry++)
        midp_list_append(m->main, ENTRIES[entry].label, m->icons[entry]);
    midp_display_set_current(m->main);
}

static void show_scores(menus *m)
{
    const high_score *best = m->midlet->save.best;
    midp_form_delete_all(m->scores);
    for (int i = 0; i < HIGH_SCORE_COUNT && best[i].score > 0; i++) {
        char line[80];
        snprintf(line, sizeof line, "%d. %s  %d  L%d\n", i + 1,
                 best[i].name[0] ? best[i].name : "Pilot", best[i].score, best[i].level);
        midp_form_append_string(m->scores, line);
    }
    if (midp_form_size(m->scores) == 0)
        midp_form_append_string(m->scores, "None yet. The station awaits!");
    midp_display_set_current(m->scores);
}

/* The score is saved before it is named, in case the battery runs out meanwhile. */
void menus_show_result(menus *m, int score, int level_reached)
{
    save *s = &m->midlet->save;
    m->new_score = save_add_score(s, score, level_reached);
    if (!m->new_score) {
        show_scores(m);
        return;
    }
    save_store(s);
    midp_text_box_set_string(m->name, s->pilot);
    midp_display_set_current(m->name);
}

/* Commands */

static void choose(menus *m, menu_entry entry)
{
    switch (entry) {
    case ENTRY_CONTINUE:
        game_screen_continue(&m->midlet->game);
        break;
    case ENTRY_NEW_GAME:
        game_screen_new_game(&m->midlet->game);
        break;
    case ENTRY_SCORES:
        show_scores(m);
        break;
    case ENTRY_OPTIONS:
        midp_display_set_current(m->options);
        break;
    default:
        midp_display_set_current(m->help);
    }
}

/* A failed save is reported on the way to `next`. What was to be saved still holds for this run. */
static void store_or_warn(menus *m, midp_displayable *next)
{
    if (save_store(&m->midlet->save))
        return;
    midp_display_set_current_alert(m->not_saved, next);
    star_assault_trace(m->midlet, "unsaved");
}

static void accept_name(menus *m)
{
    save *s = &m->midlet->save;
    snprintf(s->pilot, sizeof s->pilot, "%s", midp_text_box_get_string(m->name));
    snprintf(m->new_score->name, sizeof m->new_score->name, "%s",
             midp_text_box_get_string(m->name));
    show_scores(m);
    store_or_warn(m, midp_as_displayable(m->scores));
}

static void accept_options(menus *m)
{
    save *s = &m->midlet->save;
    s->steering = (steering)midp_choice_group_get_selected_index(m->steering);
    s->auto_fire = midp_choice_group_is_selected(m->switches, SWITCH_AUTO_FIRE);
    s->vibration = midp_choice_group_is_selected(m->switches, SWITCH_VIBRATION);
    s->music_volume = midp_gauge_get_value(m->music);
    s->effects_volume = midp_gauge_get_value(m->effects);
    star_assault_apply_volumes(m->midlet);
    menus_show_main(m);
    store_or_warn(m, midp_as_displayable(m->main));
}

static void command_action(void *self, midp_command *command, midp_displayable *screen)
{
    menus *m = self;
    if (command == m->exit)
        midp_notify_destroyed();
    else if (screen == midp_as_displayable(m->main))
        choose(m, m->first_entry + midp_list_get_selected_index(m->main));
    else if (screen == midp_as_displayable(m->name))
        accept_name(m);
    else if (screen == midp_as_displayable(m->options))
        accept_options(m);
    else
        menus_show_main(m);
}

/* Making the screens */

static midp_image *cut_icon(const menus *m, int sprite)
{
    return view_cut_sprite(&m->midlet->game.view, sprite);
}

static void add_command(menus *m, midp_displayable *screen, midp_command *command)
{
    midp_displayable_add_command(screen, command);
    midp_displayable_set_command_listener(screen, command_action, m);
}

static void make_options(menus *m)
{
    const save *s = &m->midlet->save;
    m->steering = midp_choice_group_new("Steering", MIDP_CHOICE_EXCLUSIVE);
    midp_choice_group_append(m->steering, "Point and fly", NULL);
    midp_choice_group_append(m->steering, "Turn and thrust", NULL);
    midp_choice_group_set_selected_index(m->steering, (int)s->steering, true);
    m->switches = midp_choice_group_new(NULL, MIDP_CHOICE_MULTIPLE);
    midp_choice_group_append(m->switches, "Auto fire", NULL);
    midp_choice_group_append(m->switches, "Vibration", NULL);
    midp_choice_group_set_selected_index(m->switches, SWITCH_AUTO_FIRE, s->auto_fire);
    midp_choice_group_set_selected_index(m->switches, SWITCH_VIBRATION, s->vibration);
    m->music = midp_gauge_new("Music", true, MAX_VOLUME, s->music_volume);
    m->effects = midp_gauge_new("Effects", true, MAX_VOLUME, s->effects_volume);

    m->options = midp_form_new("Options");
    midp_form_append(m->options, m->steering);
    midp_form_append(m->options, m->switches);
    midp_form_append(m->options, m->music);
    midp_form_append(m->options, m->effects);
    add_command(m, midp_as_displayable(m->options), m->back);
}

static void make_help(menus *m)
{
    m->help = midp_list_new("Help", MIDP_LIST_IMPLICIT);
    midp_list_set_fit_policy(m->help, MIDP_LIST_TEXT_WRAP_ON);
    midp_list_set_select_command(m->help, NULL);
    for (size_t i = 0; i < sizeof HELP / sizeof *HELP; i++)
        midp_list_append(m->help, HELP[i].text, cut_icon(m, HELP[i].sprite));
    add_command(m, midp_as_displayable(m->help), m->back);
}

bool menus_init(menus *m, star_assault *midlet)
{
    midp_clear_error();
    m->midlet = midlet;
    m->back = midp_command_new("Back", MIDP_COMMAND_BACK, 1);
    m->ok = midp_command_new("OK", MIDP_COMMAND_OK, 1);
    m->exit = midp_command_new("Exit", MIDP_COMMAND_EXIT, 1);

    m->main = midp_list_new("Star Assault", MIDP_LIST_IMPLICIT);
    for (menu_entry entry = 0; entry < ENTRY_COUNT; entry++)
        m->icons[entry] = cut_icon(m, ENTRIES[entry].sprite);
    add_command(m, midp_as_displayable(m->main), m->exit);

    m->scores = midp_form_new("High scores");
    add_command(m, midp_as_displayable(m->scores), m->back);
    m->name = midp_text_box_new("Your name, ace?", NULL, NAME_LENGTH,
                                MIDP_TEXT_FIELD_ANY | MIDP_TEXT_FIELD_INITIAL_CAPS_WORD);
    add_command(m, midp_as_displayable(m->name), m->ok);
    m->not_saved = midp_alert_new_with_text("Not saved", "This will be forgotten when you exit.",
                                            NULL, MIDP_ALERT_TYPE_WARNING);
    make_options(m);
    make_help(m);
    return midp_last_error() == MIDP_OK;
}
