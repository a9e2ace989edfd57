/* The standard screens around the game. Each is made once, and refilled when it is shown. */
#ifndef MENUS_H
#define MENUS_H

#include "save.h"

#include <midp/midp.h>

typedef struct star_assault star_assault;

typedef enum {
    ENTRY_CONTINUE,
    ENTRY_NEW_GAME,
    ENTRY_SCORES,
    ENTRY_OPTIONS,
    ENTRY_HELP,
    ENTRY_COUNT
} menu_entry;

typedef struct {
    star_assault *midlet;
    midp_command *back, *ok, *exit;

    midp_list *main;
    midp_image *icons[ENTRY_COUNT];
    menu_entry first_entry; /* Continue is left out when there is no game */

    midp_form *options;
    midp_choice_group *steering, *switches;
    midp_gauge *music, *effects;

    midp_form *scores;
    midp_list *help;
    midp_text_box *name;
    high_score *new_score; /* the one that is being named */
    midp_alert *not_saved;
} menus;

/* Needs the game screen's art. False on failure. */
bool menus_init(menus *m, star_assault *midlet);

void menus_show_main(menus *m);

/* After a game: asks for a name if the score is a high one, then shows the table. */
void menus_show_result(menus *m, int score, int level_reached);

#endif
