/*
 * The host's interface. A host is a program that plays a midlet. It opens the phone, gives it
 * input, runs it up to a game time, takes its pictures and sound, and closes it. The phone does
 * nothing between those calls, and has no window, thread or real clock of its own.
 *
 * A process has one phone, so no function takes a handle. Midlets never include this header, and a
 * host is compiled for the release of the library that it runs with.
 */
#ifndef CANDYBAR_PHONE_H
#define CANDYBAR_PHONE_H

#include <candybar/input.h>
#include <candybar/problem.h>
#include <candybar/surface.h>
#include <midp/midlet.h>

MIDP_BEGIN_DECLS

/* Game times are milliseconds since the phone was opened. This one is later than any. */
#define CB_NEVER INT64_MAX

/* A line of the midlet's descriptor. */
typedef struct {
    char *key, *value;
} cb_property;

typedef struct {
    cb_property *items;
    int count;
} cb_properties;

/* A file of the midlet's that is built into the host. Its name starts with a slash. */
typedef struct {
    const char *name;
    const void *bytes;
    size_t size;
} cb_resource;

/*
 * With the input and the stored records, this decides all that the midlet does. Only `midlet` is
 * required: a member that is left as 0 has its default.
 */
typedef struct {
    const midp_midlet_definition *midlet;
    cb_properties properties;
    const cb_resource *resources; /* ends with a NULL name */
    const char *resource_folder;  /* for what is not among those */
    cb_device device;             /* default: 176x208, with Nokia's keys */
    int64_t seed;
    int64_t clock_origin; /* currentTimeMillis at the start; default: noon UTC, 1 January 2004 */
    bool has_clock_origin;
    int fps;               /* the most pictures a second; default: 60 */
    const char *font_file; /* or several, a path on each line */
    bool allows_system_fonts;
    bool allows_chinese_font; /* of those, only the best one that has Chinese */

    const char *data_folder; /* for records; without one they go with the run */
    const char *save_name;   /* of their file there */
    const char *save_owner;  /* optional: text that tells this game from others of that name */
    bool is_strict;          /* stop at the first programming mistake */
    bool has_tick_limit;
    int64_t tick_limit; /* quit after so many fixed steps, or pictures while there are none */
} cb_phone_setup;

/*
 * All that `setup` points to is lent until the close. None of the midlet's code runs yet. False,
 * with the reason, if its midlet, screen, font, encoding or pace cannot be used.
 */
MIDP_API bool cb_phone_open(const cb_phone_setup *setup, cb_problem *problem);

/*
 * Has a copy of `input` happen at its time, or as soon after as it can: inputs keep the order of
 * giving, and none goes into the past. False if memory ran out.
 */
MIDP_API bool cb_phone_give(const cb_input *input);

typedef enum {
    CB_PHONE_ARRIVED,  /* all that was due up to that time has happened */
    CB_PHONE_PICTURE,  /* there is a new picture */
    CB_PHONE_QUITTING, /* the last repaint and destroyApp(true) are next */
    CB_PHONE_ENDED     /* the run is over */
} cb_phone_news;

/* Runs the midlet up to `time`, or until there is other news. Call it again to go on from there. */
MIDP_API cb_phone_news cb_phone_run_until(int64_t time);

/* cb_phone_run_until does not stop for pictures before that game time, which is 0 at first. */
MIDP_API void cb_phone_want_pictures_from(int64_t time);

/* What the user sees now, lent until the next call. NULL if memory ran out. */
MIDP_API const cb_surface *cb_phone_picture(void);

/* A hash that is the same on every machine for the same colours. */
MIDP_API uint64_t cb_picture_hash(const cb_surface *picture);

enum { CB_MIX_RATE = 44100 };

/*
 * Gets the next `count` stereo frames, left sample first, lent for the call. While nothing sounds,
 * `frames` is NULL: that stands for `count` frames of silence, and may be hours of it.
 */
typedef void (*cb_sound_sink)(const int16_t *frames, int count);

/* Gets a line of the trace without its time, lent for the call. */
typedef void (*cb_trace_sink)(int64_t time, const char *event);

/* Where sound and the trace go while the phone runs. With NULL, as at first, none is made. */
MIDP_API void cb_phone_send_sound(cb_sound_sink sink);
MIDP_API void cb_phone_send_trace(cb_trace_sink sink);

typedef struct {
    int vibration; /* 0 to 100 */
    int dimming;   /* 0 with the backlight fully on, to 100 with it off */
    bool is_flashing;
} cb_effects;

typedef struct {
    int64_t now;
    int64_t next_time; /* when it next has work or sound to make, or CB_NEVER */
    int64_t picture_time, previous_picture_time;
    bool is_idle; /* only decoration, such as a blinking cursor, is left to happen */
    bool is_paused;
    bool is_pausing;           /* pauseApp is to come, or has not returned */
    bool wants_text;           /* a text field has the focus */
    bool has_kept_back_a_step; /* one was due, and only the tick limit stopped it */
    cb_effects effects;
} cb_phone_state;

/* The phone's state between two calls of cb_phone_run_until. Looking changes nothing. */
MIDP_API cb_phone_state cb_phone_look(void);

/*
 * Frees everything, and returns 0, or 1 if the midlet failed. If the run has not ended, it is
 * dropped where it stands, with no destroyApp. The midlet's own static variables stay as they are.
 */
MIDP_API int cb_phone_close(void);

MIDP_END_DECLS

#endif
