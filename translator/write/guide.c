/* PORTING.md: a map of the game, for whoever opens the project. */
#include "translator/base/escape.h"
#include "translator/write/write.h"

void cb_write_guide(cb_writer *out)
{
    cb_print(&out->text, "# %s\n\nPlay it with `candybar run .` in this folder.\n\n## Classes\n\n",
             cb_markdown(cb_game.request->title));
    for (int i = 0; i < cb_game.class_count; i++)
        cb_print(&out->text, "- `%s` is in `%s.c`.\n", cb_type_title(cb_game.classes[i]),
                 cb_game.classes[i]->c_name);
    if (cb_game.missing_count > 0)
        cb_put(&out->text, "\n## Missing\n\n");
    for (int i = 0; i < cb_game.missing_count; i++)
        cb_print(&out->text, "- %s\n", cb_markdown(cb_game.missing[i]));
}
