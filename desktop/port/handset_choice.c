#include "desktop/port/handset_choice.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "api/cldc/encoding.h"
#include "api/lcdui/display/pace.h"
#include "desktop/devices/profiles.h"
#include "desktop/port/models.h"
#include "desktop/project/tree.h"
#include "translator/base/escape.h"

/* About the largest unpacked games for the first colour phones, and for screens below 240x320. */
enum { SMALL_GAME_BYTES = 128 << 10, LARGE_GAME_BYTES = 1 << 20 };

static const char *const maker_names[CB_MAKER_COUNT] = {"Nokia",    "Siemens",       "Samsung",
                                                        "Motorola", "Sony Ericsson", "LG"};

typedef struct {
    const cb_suite *suite;
    const cb_evidence *evidence;
    const char *names; /* the file's, and those in the descriptor */
    const cb_model *named_model;
    cb_handset_wish wish;
} clues;

typedef struct {
    int width, height;
    const char *reason; /* NULL if there is no size */
} screen;

static bool contains(const char *text, const char *part)
{
    for (; *text; text++)
        if (strncasecmp(text, part, strlen(part)) == 0)
            return true;
    return false;
}

/* The screen */

static screen screen_of(long width, long height, const char *reason)
{
    const bool is_likely = width >= 84 && width <= 1280 && height >= 48 && height <= 1280;
    return is_likely ? (screen){(int)width, (int)height, reason} : (screen){0};
}

/* The first two numbers in `text` with one of `separators` between them, as in "240x320". */
static screen screen_written_in(const char *text, const char *separators, const char *reason)
{
    static const char digits[] = "0123456789";
    while (*(text += strcspn(text, digits))) {
        char *end;
        const long width = strtol(text, &end, 10);
        text = end + strspn(end, " ");
        if (*text && strchr(separators, *text)) {
            const screen found = screen_of(width, strtol(text + 1, NULL, 10), reason);
            if (found.reason)
                return found;
        }
    }
    return (screen){0};
}

static screen stated_screen(const clues *c)
{
    static const char *const words[] = {"Original-Display-Size", "Display-Size", "ScreenSize",
                                        "Screen-Size", "Resolution"};
    const cb_properties *properties = &c->suite->properties;
    screen found = {0};
    for (int word = 0; word < CB_COUNT(words); word++)
        for (int i = 0; i < properties->count && !found.reason; i++)
            if (contains(properties->items[i].key, words[word]))
                found = screen_written_in(
                    properties->items[i].value, "xX,*",
                    cb_arena_format("%s says so", cb_printable(properties->items[i].key)));
    if (!found.reason)
        found = screen_of(strtol(cb_suite_get(c->suite, "LGE-MIDlet-TargetLCD-Width"), NULL, 10),
                          strtol(cb_suite_get(c->suite, "LGE-MIDlet-TargetLCD-Height"), NULL, 10),
                          "LGE-MIDlet-TargetLCD says so");
    return found.reason ? found : screen_written_in(c->names, "xX", "its name says so");
}

/* The size that the code fills or clips to most often, if it does so at least `fewest` times. */
static screen cleared_screen(const cb_evidence *evidence, int fewest)
{
    const cb_size_evidence *best = evidence->sizes;
    for (int i = 1; i < CB_KNOWN_SIZE_COUNT; i++)
        if (evidence->sizes[i].rectangles > best->rectangles)
            best = &evidence->sizes[i];
    return best->rectangles < fewest
               ? (screen){0}
               : screen_of(best->width, best->height, "its code fills or clips to that size");
}

/* A small picture is only a texture or a logo among much larger ones, or alone in a large game. */
static bool may_be_backdrop(const cb_evidence *evidence, const cb_size_evidence *size)
{
    const int area = size->width * size->height;
    const bool may_be_texture = size->width == size->height || size->width < 128;
    if (area >= 240 * 320)
        return size->pictures > 0;
    return size->pictures > (evidence->total_size > LARGE_GAME_BYTES) &&
           area * (may_be_texture ? 1 : 4) >= evidence->largest_picture;
}

static screen pictured_screen(const cb_evidence *evidence)
{
    screen best = {0};
    int most = 0;
    for (const cb_size_evidence *size = evidence->sizes;
         size < evidence->sizes + CB_KNOWN_SIZE_COUNT; size++) {
        const int count = size->pictures < 8 ? size->pictures : 8;
        const int weight = size->width * size->height * (1 + count);
        if (weight > most && may_be_backdrop(evidence, size)) {
            best = screen_of(size->width, size->height, "it has pictures of that size");
            most = weight;
        }
    }
    return best;
}

/* Both sides must stand out among the numbers, so powers of two and the like prove nothing. */
static screen numbered_screen(const cb_evidence *evidence)
{
    enum { FEWEST = 10 };
    screen best = {0};
    int most = FEWEST - 1;
    for (const cb_size_evidence *size = evidence->sizes;
         size < evidence->sizes + CB_KNOWN_SIZE_COUNT; size++) {
        const int across = evidence->constants[size->width];
        const int down = evidence->constants[size->height];
        const int count = across < down ? across : down;
        if (size->width >= 176 && size->width != size->height && count > most) {
            best = screen_of(size->width, size->height, "its code is full of those numbers");
            most = count;
        }
    }
    return best;
}

/* The surest clue that there is. */
static screen evident_screen(const clues *c)
{
    const cb_model *model = c->named_model;
    const screen found[] = {
        stated_screen(c),
        cleared_screen(c->evidence, 3),
        model ? screen_of(model->width, model->full_height, "its name has that model")
              : (screen){0},
        pictured_screen(c->evidence),
        cleared_screen(c->evidence, 1),
        numbered_screen(c->evidence),
    };
    for (int i = 0; i < CB_COUNT(found); i++)
        if (found[i].reason)
            return found[i];
    return (screen){0};
}

static screen usual_screen(const clues *c, cb_maker maker)
{
    const cb_evidence *evidence = c->evidence;
    const bool is_midp_1 = contains(cb_suite_get(c->suite, "MicroEdition-Profile"), "MIDP-1");
    const char *early = "usual for an early game with that maker's classes";
    if (evidence->takes_pointer && !evidence->takes_keys && evidence->goes_full_screen)
        return screen_of(360, 640, "usual for a game of touch alone");
    if (maker == CB_SIEMENS)
        return is_midp_1 ? screen_of(101, 80, early) : screen_of(132, 176, "usual for that maker");
    if (is_midp_1 && evidence->uses_classes_of[maker])
        return evidence->total_size <= SMALL_GAME_BYTES || maker != CB_NOKIA
                   ? screen_of(128, 128, early)
                   : screen_of(176, 208, early);
    if (maker == CB_MOTOROLA)
        return screen_of(176, 204, "usual for that maker");
    if (!evidence->goes_full_screen)
        return screen_of(240, 250, "nothing names a size, and this was the commonest canvas");
    return screen_of(240, 320, "nothing names a size, and this was the commonest");
}

/* The maker, who decides the keys */

/* The other makers' key codes are much like Nokia's. */
static bool has_own_codes(cb_maker maker)
{
    return maker == CB_SIEMENS || maker == CB_MOTOROLA;
}

/* Nokia comes first, since a game for several makers always knows Nokia. */
static cb_maker choose_maker(const clues *c, const char **reason)
{
    const cb_evidence *evidence = c->evidence;
    const cb_model *model = c->named_model;
    const bool knows_nokia = evidence->tests_keys_of[CB_NOKIA];
    *reason = "it tests for their codes";
    for (cb_maker maker = CB_SIEMENS; !knows_nokia && maker <= CB_LG; maker++)
        if (evidence->tests_keys_of[maker] || (maker == CB_MOTOROLA && evidence->tests_t720_keys))
            return maker;
    if (model &&
        !(has_own_codes(model->maker) && knows_nokia && !evidence->tests_keys_of[model->maker])) {
        *reason = "its name has such a model";
        return model->maker;
    }
    static const cb_maker by_classes[] = {CB_NOKIA, CB_SAMSUNG, CB_LG, CB_SIEMENS, CB_MOTOROLA};
    for (int i = 0; i < CB_COUNT(by_classes); i++) {
        if (evidence->uses_classes_of[by_classes[i]] &&
            !(knows_nokia && has_own_codes(by_classes[i]))) {
            *reason = "it uses their classes";
            return by_classes[i];
        }
    }
    *reason = knows_nokia ? *reason : "the commonest";
    return CB_NOKIA;
}

static const cb_model *choose_model(const clues *c, cb_maker maker, screen size)
{
    const cb_evidence *evidence = c->evidence;
    const cb_model *named = c->named_model;
    /* No phone with keys alone had a screen of these shapes. */
    const bool is_wide = size.width * 3 >= size.height * 5 && size.width >= 400;
    const bool is_tall = size.height * 3 >= size.width * 5 && size.height >= 400;
    const bool needs_pointer =
        is_wide || is_tall || (evidence->takes_pointer && !evidence->takes_keys);
    if (needs_pointer)
        return cb_model_nearest(maker, size.width, size.height, true);
    if (maker == CB_MOTOROLA && evidence->tests_t720_keys)
        return cb_model_named_in("t720");
    /* Motorola's codes changed sign from one model to the next, so the game's own word is best. */
    if (named && named->maker == maker && abs(named->width - size.width) <= 8 &&
        !(maker == CB_MOTOROLA && evidence->tests_keys_of[maker]))
        return named;
    return cb_model_nearest(maker, size.width, size.height, false);
}

static void choose_device(const clues *c, cb_properties *properties, cb_output *said)
{
    const char *maker_reason;
    const cb_maker maker = choose_maker(c, &maker_reason);
    screen size = screen_written_in(cb_suite_get(c->suite, CB_SCREEN_PROPERTY), "xX",
                                    c->wish.width ? "--screen says so" : "its descriptor says so");
    const bool has_own_size = size.reason != NULL;
    if (!size.reason)
        size = evident_screen(c);
    if (!size.reason)
        size = usual_screen(c, maker);
    const cb_model *model = choose_model(c, maker, size);
    const int height = c->evidence->goes_full_screen ? model->full_height : model->height;
    const char *written = cb_arena_format("%dx%d", size.width, size.height);
    cb_properties_set(properties, CB_DEVICE_PROPERTY, model->profile);
    if (!has_own_size && (size.width != model->width || size.height != height))
        cb_properties_set(properties, CB_SCREEN_PROPERTY, written);
    cb_print(said, "%s: %s (%s), ", model->profile, written, size.reason);
    if (model->has_pointer)
        cb_print(said, "touch and Nokia's keys");
    else
        cb_print(said, "%s's keys (%s)", maker_names[maker], maker_reason);
}

/* The encoding */

static const char *choose_encoding(const clues *c, const char **reason)
{
    const cb_evidence *evidence = c->evidence;
    const char *name = cb_encoding_winner(&evidence->text);
    *reason = "its text files are in it";
    /* Text in UTF-8 is for the calls that name it, if there are any. */
    if (name && strcmp(name, "UTF-8") == 0 && evidence->names_utf_8)
        name = NULL;
    if (!name) {
        name = c->suite->descriptor_encoding;
        *reason = "its descriptor is in it";
    }
    const bool is_converted =
        name && strcmp(name, "windows-1251") == 0 && evidence->converts_cyrillic;
    return evidence->uses_default_encoding && !is_converted ? name : NULL;
}

/* As for `run`, a device that is named brings its own screen. */
static void grant(cb_handset_wish wish, cb_properties *properties)
{
    if (wish.device)
        cb_properties_set(properties, CB_DEVICE_PROPERTY, wish.device);
    if (wish.width)
        cb_properties_set(properties, CB_SCREEN_PROPERTY,
                          cb_arena_format("%dx%d", wish.width, wish.height));
    else if (wish.device && cb_properties_get(properties, CB_SCREEN_PROPERTY))
        cb_properties_set(properties, CB_SCREEN_PROPERTY, "");
}

const char *cb_suite_choose_handset(cb_suite *suite, const char *path, cb_handset_wish wish)
{
    cb_properties *properties = &suite->properties;
    clues c = {suite, cb_evidence_gather(suite->jar.files, suite->jar.file_count),
               cb_arena_format("%s/%s/%s/%s/%s", cb_base_name(path),
                               suite->jar.path ? cb_base_name(suite->jar.path) : "",
                               cb_base_name(cb_suite_get(suite, "MIDlet-Jar-URL")),
                               cb_suite_get(suite, "MIDlet-Name"),
                               cb_suite_get_entry(suite, 1).name),
               NULL, wish};
    c.named_model = cb_model_named_in(c.names);
    grant(wish, properties);

    cb_output said = {0};
    if (*cb_suite_get(suite, CB_DEVICE_PROPERTY))
        cb_print(&said, "%s (%s says so)", cb_printable(cb_suite_get(suite, CB_DEVICE_PROPERTY)),
                 wish.device ? "--device" : "its descriptor");
    else
        choose_device(&c, properties, &said);

    const char *reason = "its descriptor says so",
               *encoding = cb_suite_get(suite, CB_ENCODING_PROPERTY);
    if (!*encoding && (encoding = choose_encoding(&c, &reason)))
        cb_properties_set(properties, CB_ENCODING_PROPERTY, encoding);
    cb_print(&said, ", %s (%s)", encoding ? cb_printable(encoding) : "ISO-8859-1",
             encoding ? reason : "the usual");

    if (*cb_suite_get(suite, CB_PACE_PROPERTY)) {
        cb_print(&said, ", pace %s (its descriptor says so)",
                 cb_printable(cb_suite_get(suite, CB_PACE_PROPERTY)));
    } else {
        cb_properties_set(properties, CB_PACE_PROPERTY, "handset");
        cb_print(&said, ", and the handset's pace");
    }
    cb_properties_set(properties, CB_CHOSEN_PROPERTY, said.bytes);
    return said.bytes;
}
