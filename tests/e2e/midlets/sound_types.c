/* Says whether MP3 is listed, and whether the resource /silence plays. */
#include <midp/midp.h>
#include <stdio.h>
#include <string.h>

static midp_status construct(void *self)
{
    (void)self;
    bool is_listed = false;
    for (const char *const *type = midp_manager_get_supported_content_types(NULL, NULL); *type;
         type++)
        is_listed |= strcmp(*type, "audio/mpeg") == 0;
    printf("%s, with %s, %s\n", is_listed ? "listed" : "unlisted",
           *midp_manager_get_supported_protocols("audio/mpeg", NULL) ? "a protocol" : "none",
           midp_manager_create_player_from_locator("resource:/silence") ? "plays" : "refused");
    return MIDP_OK;
}

MIDP_MIDLET(int, .construct = construct);
