#include "desktop/port/escape.h"
#include "desktop/port/signatures.h"
#include "desktop/port/survey.h"
#include "desktop/port/writers.h"

enum { MAX_CALLERS_SHOWN = 6 };

static const char introduction[] =
    "`candybar port` read the game's class files and ran none of them. It wrote the types, the\n"
    "signatures and the wiring, but **it does not translate method bodies**. Each is marked\n"
    "`" CB_MARKER "`, for you to fill in from the game's source or from a decompiler's.\n\n"
    "```sh\n"
    "candybar run .               # build and play, from this folder\n"
    "candybar run . --sanitize    # the same, catching bad indexes as Java did\n"
    "grep -c '" CB_MARKER "' *.c        # what is left\n"
    "```\n\n"
    "Start with the MIDlet's constructor and `startApp`, then the canvas's drawing. Until\n"
    "then `placeholder.c` stands in. candybar's manual (`docs/porting.md`) takes a small game "
    "through\n"
    "every step, and the headers in `include/midp/` give each function's arguments.\n\n"
    "| Java | C |\n|---|---|\n"
    "| `new Ship(x)`, `ship.move(dx)`, `this.x` | `Ship_new(x)`, `Ship_move(ship, dx)`, `self->x` "
    "|\n"
    "| A static field or a constant, `Ship.MAX` | `Ship_MAX` |\n"
    "| What the game's own superclass has | `self->super.x`, `Actor_move(&self->super, dx)` |\n"
    "| What the platform's superclass has | `midp_canvas_repaint(self->super)` |\n"
    "| `super.move(dx)`, in an override | `Actor_move_body(&self->super, dx)` |\n"
    "| `this` as a Runnable or a listener | Two arguments: `Ship_on_run, self` |\n"
    "| `new int[n]`, `a.length` | `MIDP_NEW_ARRAY(int, n)`, `midp_array_length(a)` |\n"
    "| `int[] a = {4, 5}` | `a = MIDP_ARRAY_OF(int, 4, 5)` |\n"
    "| An array given to the platform | Two arguments: `MIDP_WITH_LENGTH(a)`, or `NULL, 0` |\n"
    "| `screen == game`, where `game` may be null | "
    "`game && screen == midp_as_displayable(game->super)` |\n"
    "| `\"Score \" + n`, for one call | `MIDP_TEXT(\"Score %d\", n)` |\n"
    "| The same, to store or return | `midp_string_format(\"Score %d\", n)` |\n\n"
    "Objects last until the midlet ends. Free one that is made in every frame with\n"
    "`midp_array_release` if it is an array or the game's own, and otherwise with "
    "`midp_release`.\n";

static const char *function_name(const cb_method *method)
{
    return method->body_name ? method->body_name : method->name;
}

static void write_classes(cb_port_text *out, const cb_game *game)
{
    cb_print(out, "\n## Classes\n\n| Java | C | Methods | Bytes of code |\n|---|---|--:|--:|\n");
    for (int i = 0; i < game->class_count; i++) {
        const cb_java_class *class = game->classes[i];
        cb_print(out, "| `%s` | `%s` | %d | %zu |\n", cb_java_declaration(class), class->name,
                 class->java.method_count, class->code_size);
    }
    if (game->midlet_count > 1) {
        cb_print(out, "\nThe suite has several MIDlets, and starts the first. To choose:\n\n");
        for (int i = 0; i < game->midlet_count; i++)
            cb_print(out, "- `%s`: `candybar run . --property Start-MIDlet=%d`\n",
                     game->midlets[i]->name, i + 1);
    }
    if (game->note_count > 0)
        cb_print(out, "\nOddities of this JAR:\n\n");
    for (int i = 0; i < game->note_count; i++)
        cb_print(out, "- %s\n", game->notes[i]);
}

static void write_uses(cb_port_text *out, const cb_game *game, bool are_offered,
                       const char *heading)
{
    cb_port_text rows = {0};
    for (int i = 0; i < game->use_count; i++) {
        const cb_use *use = game->uses[i];
        if ((*use->c != '\0') != are_offered)
            continue;
        cb_print(&rows, "| `%s` | ", use->java);
        if (are_offered)
            cb_print(&rows, "`%s`%s", use->c, *use->note ? ". " : "");
        cb_print(&rows, "%s |", use->note);
        for (int j = 0; j < use->caller_count && j < MAX_CALLERS_SHOWN; j++)
            cb_print(&rows, "%s `%s`", j ? "," : "", function_name(use->callers[j]));
        if (use->caller_count > MAX_CALLERS_SHOWN)
            cb_print(&rows, " and %d more", use->caller_count - MAX_CALLERS_SHOWN);
        cb_print(&rows, " |\n");
    }
    cb_print(out, "\n## %s\n\n", heading);
    if (rows.length)
        cb_print(out, "| Java | %s | Called in |\n|---|---|---|\n%s", are_offered ? "C" : "Why",
                 rows.bytes);
    else
        cb_print(out, "Nothing that this game calls.\n");
}

static void write_traps(cb_port_text *out, const cb_game *game)
{
    cb_port_text rows = {0};
    unsigned seen = 0;
    for (int i = 0; i < game->class_count; i++) {
        for (int j = 0; j < game->classes[i]->java.method_count; j++) {
            const cb_method *method = &game->classes[i]->methods[j];
            seen |= method->traps;
            if (method->traps)
                cb_print(&rows, "| `%s` | %s |\n", function_name(method),
                         cb_list_traps(method, "`"));
        }
    }
    cb_print(out, "\n## Traps\n\nThese come from patterns in the bytecode, so some are harmless "
                  "and others may be missed.\n\n");
    if (!seen) {
        cb_print(out, "None was seen.\n");
        return;
    }
    cb_print(out, "| Method | Traps |\n|---|---|\n%s\n", rows.bytes);
    for (int trap = 0; trap < CB_TRAP_COUNT; trap++)
        if (seen >> trap & 1)
            cb_print(out, "- `%s`: %s\n", cb_trap_texts[trap].name, cb_trap_texts[trap].advice);
}

void cb_write_guide(cb_port_text *out, const cb_game *game)
{
    cb_print(out, "# Porting %s\n\n%s", cb_markdown(game->name), introduction);
    write_classes(out, game);
    write_uses(out, game, true, "Platform methods");
    write_uses(out, game, false, "Not offered");
    write_traps(out, game);
}
