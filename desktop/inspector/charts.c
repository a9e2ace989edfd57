#include "desktop/inspector/charts.h"

#include <math.h>
#include <midp/thread.h>
#include <stdio.h>
#include <string.h>

#include "core/error.h"
#include "core/fixed_step.h"
#include "core/heap.h"
#include "core/lifecycle.h"
#include "core/scheduler.h"
#include "desktop/inspector/activity.h"
#include "desktop/inspector/census.h"
#include "desktop/inspector/labels.h"

#define ROW 1.2

static const uint32_t beat_colours[CB_BEAT_THREAD + CB_THREAD_BEATS] = {
    CB_INK_GREEN, CB_INK_BLUE, CB_INK_TEXT, CB_INK_AMBER, CB_INK_VIOLET, 0xffff8fc7U, 0xff5fe3d6U};

/* The right end of a card's heading, given the room inside the card. */
static cb_area beside_heading(cb_area inside)
{
    return (cb_area){inside.x, inside.y - 1.6, inside.width, 1.4};
}

/* ---- The lifecycle ---- */

void cb_chart_lifecycle(const cb_easel *easel, cb_area area)
{
    static const char *const names[] = {"Loaded", "Paused", "Active", "Destroyed"};
    static const uint32_t colours[] = {CB_INK_BLUE, CB_INK_AMBER, CB_INK_GREEN, CB_INK_RED};
    const cb_area inside = cb_easel_card(easel, area, "Lifecycle");
    const double width = 6.6, pitch = (inside.width - width) / 2, x = inside.x, y = inside.y + 0.1;
    const cb_area states[] = {{x, y, width, 1.9},
                              {x + pitch, y, width, 1.9},
                              {x + 2 * pitch, y, width, 1.9},
                              {x + 1.5 * pitch, y + 3.2, width, 1.9}};
    for (int state = CB_LOADED; state <= CB_DESTROYED; state++) {
        const bool is_lit = state == (int)cb_lifecycle_state();
        const cb_area s = states[state];
        if (is_lit)
            cb_easel_box(easel, (cb_area){s.x - 0.22, s.y - 0.22, s.width + 0.44, s.height + 0.44},
                         2, colours[state] & 0x50ffffffU);
        cb_easel_box(easel, s, 1, is_lit ? colours[state] : CB_INK_WELL);
        cb_easel_text(easel, s, CB_CENTRED, is_lit ? CB_INK_BACKDROP : CB_INK_DIM, "%s",
                      names[state]);
    }
    const double start = x + width + 0.5, end = x + pitch - 0.5, middle = (start + end) / 2;
    const double centre = middle + pitch;
    const struct {
        const char *name;
        cb_brush_point from, to, label;
    } transitions[] = {
        {"construct", {start, y + 0.95}, {end, y + 0.95}, {middle, y + 0.2}},
        {"startApp", {start + pitch, y + 0.6}, {end + pitch, y + 0.6}, {centre, y - 0.2}},
        {"pauseApp", {end + pitch, y + 1.3}, {start + pitch, y + 1.3}, {centre, y + 2}},
        {"destroyApp", {centre - 5.6, y + 2.3}, {centre - 3.6, y + 3.6}, {centre - 7.7, y + 3.5}},
        {"destroyApp", {centre + 5.6, y + 2.3}, {centre + 3.6, y + 3.6}, {centre + 7.7, y + 3.5}},
    };
    for (int i = 0; i < CB_COUNT(transitions); i++) {
        const cb_brush_point label = transitions[i].label;
        cb_easel_arrow(easel, transitions[i].from, transitions[i].to, CB_INK_LINE);
        cb_easel_text(easel, (cb_area){label.x - 4, label.y - 0.5, 8, 1}, CB_CENTRED, CB_INK_DIM,
                      "%s", transitions[i].name);
    }
}

/* ---- The timeline ---- */

static double place_of(cb_area lane, int64_t time)
{
    const int64_t age = cb_clamp(cb_clock_now() - time, 0, 2 * CB_ACTIVITY_SPAN_MS);
    return lane.x + (lane.width - 0.3) * (1 - (double)age / CB_ACTIVITY_SPAN_MS);
}

static void draw_beats(const cb_easel *easel, cb_area lane, cb_beat beat)
{
    const double width = cb_activity_rate(beat) > 30 ? 0.05 : 0.11;
    for (int64_t time = cb_clock_now() - CB_ACTIVITY_SPAN_MS; time <= cb_clock_now(); time++)
        if (cb_activity_has(beat, time))
            cb_easel_box(easel, (cb_area){place_of(lane, time), lane.y, width, lane.height}, 0,
                         beat_colours[beat]);
}

static void draw_episodes(const cb_easel *easel, cb_area lane, cb_lane kind, uint32_t colour)
{
    cb_bar bars[CB_EPISODES_KEPT];
    const char *labels[CB_EPISODES_KEPT];
    int count = 0;
    for (int age = CB_EPISODES_KEPT - 1; age >= 0; age--) {
        const cb_episode *episode = cb_activity_episode(kind, age);
        if (!episode)
            continue;
        const double left = place_of(lane, episode->start);
        const double length = fmax(place_of(lane, episode->end) - left, 0.22);
        cb_easel_box(easel, (cb_area){left, lane.y, length, lane.height}, 0.1, colour);
        labels[count] = episode->label;
        bars[count++] = (cb_bar){.span = {left, left + length},
                                 .label_width = cb_easel_text_width(easel, episode->label)};
    }
    cb_labels_place(bars, count, (cb_label_span){lane.x, lane.x + lane.width});
    for (int i = 0; i < count; i++)
        if (bars[i].place != CB_LABEL_NOWHERE)
            cb_easel_text(
                easel, (cb_area){bars[i].label.left, lane.y, bars[i].label_width, lane.height},
                CB_FLUSH_LEFT, bars[i].place == CB_LABEL_INSIDE ? CB_INK_BACKDROP : colour, "%s",
                labels[i]);
}

static void draw_lane(const cb_easel *easel, cb_area lane, int number)
{
    static const uint32_t colours[CB_LANE_COUNT] = {CB_INK_RED, CB_INK_AMBER, CB_INK_AMBER,
                                                    CB_INK_VIOLET};
    const cb_area marks = {lane.x, lane.y + 0.15, lane.width, lane.height - 0.3};
    const int beat = number - CB_LANE_COUNT, strands = 1 + CB_THREAD_BEATS;
    if (number < CB_LANE_COUNT)
        draw_episodes(easel, lane, (cb_lane)number, colours[number]);
    else if (beat < CB_BEAT_TIMER)
        draw_beats(easel, marks, (cb_beat)beat);
    for (int i = 0; beat == CB_BEAT_TIMER && i < strands; i++)
        draw_beats(easel,
                   (cb_area){lane.x, lane.y + i * lane.height / strands, lane.width,
                             lane.height / strands},
                   (cb_beat)(beat + i));
}

void cb_chart_timeline(const cb_easel *easel, cb_area area)
{
    static const char *const names[] = {"Lifecycle", "Keys",   "",         "Commands",
                                        "Steps",     "Paints", "Pictures", "Threads"};
    const cb_area inside = cb_easel_card(easel, area, "Timeline");
    const double names_width = 5.8, pitch = inside.height / CB_COUNT(names);
    const int64_t now = cb_clock_now();
    for (int i = 0; i < CB_COUNT(names); i++) {
        const cb_area lane = {inside.x + names_width, inside.y + i * pitch,
                              inside.width - names_width, pitch - 0.15};
        const cb_easel inner = cb_easel_within(easel, lane);
        cb_easel_text(easel, (cb_area){inside.x, lane.y, names_width, lane.height}, CB_FLUSH_LEFT,
                      CB_INK_DIM, "%s", names[i]);
        cb_easel_box(easel, lane, 0.15, CB_INK_WELL);
        for (int64_t second = now / 1000; second >= 0 && second * 1000 > now - CB_ACTIVITY_SPAN_MS;
             second--) {
            const double x = place_of(lane, second * 1000);
            cb_easel_box(&inner, (cb_area){x, lane.y, 0, lane.height}, 0, CB_INK_BUTTON);
            if (i == 0)
                cb_easel_text(easel, (cb_area){x - 5, inside.y - 1.3, 5, 1.2}, CB_FLUSH_RIGHT,
                              x > lane.x + 1.5 ? CB_INK_DIM : 0, "%lld s", (long long)second);
        }
        draw_lane(&inner, lane, i);
    }
}

/* ---- Threads and objects ---- */

static void draw_thread(const cb_easel *easel, cb_area *room, cb_beat beat, const char *name,
                        const char *state)
{
    const double name_width = room->width - 1.4 - cb_easel_text_width(easel, state);
    const cb_area row = {room->x, room->y, room->width, ROW};
    cb_easel_box(easel, (cb_area){row.x, row.y + 0.3, 0.6, 0.6}, 1, beat_colours[beat]);
    cb_easel_text(easel, (cb_area){row.x + 1, row.y, fmax(name_width, 1), ROW}, CB_FLUSH_LEFT,
                  CB_INK_TEXT, "%s", name);
    cb_easel_text(easel, row, CB_FLUSH_RIGHT, CB_INK_DIM, "%s", state);
    room->y += ROW;
    room->height -= ROW;
}

static void draw_worker(const cb_easel *easel, cb_area *room, const cb_worker *worker)
{
    const char *reason = worker->waits_for ? worker->waits_for : "its turn";
    char state[64] = "sleeps";
    if (worker->blocker && *worker->blocker)
        snprintf(state, sizeof state, "blocked by %.14s", (*worker->blocker)->activity);
    else if (strcmp(reason, "time to pass") != 0)
        snprintf(state, sizeof state, "awaits %s", reason);
    if (worker->thread)
        draw_thread(easel, room, cb_activity_beat_of(worker->thread),
                    midp_thread_get_name(worker->thread), state);
    else
        draw_thread(easel, room, CB_BEAT_PAINT, worker->activity, state);
}

static const char *plural(int count)
{
    return count == 1 ? "" : "s";
}

static void draw_rate(const cb_easel *easel, cb_area area, cb_beat beat, const char *unit)
{
    const int rate = cb_activity_rate(beat);
    cb_easel_box(easel, area, 0.3, CB_INK_WELL);
    cb_easel_text(easel, area, CB_CENTRED, beat_colours[beat], "%d %s%s/s", rate, unit,
                  plural(rate));
}

void cb_chart_threads(const cb_easel *easel, cb_area area)
{
    cb_area room = cb_easel_card(easel, area, "Threads");
    const cb_area heading = beside_heading(room);
    const double half = room.width / 2 - 0.15, bottom = room.y + room.height - 1.5;
    draw_rate(easel, (cb_area){room.x, bottom, half, 1.5}, CB_BEAT_STEP, "step");
    draw_rate(easel, (cb_area){room.x + half + 0.3, bottom, half, 1.5}, CB_BEAT_PICTURE, "picture");
    room.height -= 1.6;

    char state[64] = "stopped";
    if (cb_fixed_step_period() && cb_lifecycle_in_foreground())
        snprintf(state, sizeof state, "every %d ms", cb_fixed_step_period());
    if (cb_fixed_step_period())
        draw_thread(easel, &room, CB_BEAT_STEP, "Game loop", state);
    const int tasks = cb_activity_rate(CB_BEAT_TIMER);
    snprintf(state, sizeof state, "%d task%s/s", tasks, plural(tasks));
    if (tasks > 0)
        draw_thread(easel, &room, CB_BEAT_TIMER, "Timers", state);
    int unlisted = 0;
    const cb_worker *worker;
    for (int i = 0; (worker = cb_scheduler_busy_worker(i)); i++) {
        if (room.height >= ROW)
            draw_worker(easel, &room, worker);
        else
            unlisted++;
    }
    if (unlisted)
        cb_easel_text(easel, heading, CB_FLUSH_RIGHT, CB_INK_DIM, "and %d more", unlisted);
    else if (room.height >= ROW)
        draw_thread(easel, &room, CB_BEAT_PAINT, "Events", "idle");
}

static void draw_tally(const cb_easel *easel, cb_area row, cb_tally tally, uint32_t colour)
{
    const size_t bytes = tally.bytes;
    char name[64];
    cb_census_spell(name, sizeof name, tally.name ? tally.name : "");
    cb_easel_text(easel, (cb_area){row.x, row.y, row.width - 6.8, row.height}, CB_FLUSH_LEFT,
                  colour, "%s", name);
    cb_easel_text(easel, (cb_area){row.x, row.y, row.width - 4.8, row.height}, CB_FLUSH_RIGHT,
                  colour, "%d", tally.count);
    if (bytes < 10000)
        cb_easel_text(easel, row, CB_FLUSH_RIGHT, colour, "%zu B", bytes);
    else if (bytes < 10000 << 10)
        cb_easel_text(easel, row, CB_FLUSH_RIGHT, colour, "%zu KiB", bytes >> 10);
    else
        cb_easel_text(easel, row, CB_FLUSH_RIGHT, colour, "%zu MiB", bytes >> 20);
}

/* The bar fills with what is allocated, and empties at each collection. */
static void draw_collector(const cb_easel *easel, cb_area row, cb_heap_figures heap)
{
    const cb_area bar = {row.x + 8.2, row.y + 0.3, row.width - 8.2, row.height - 0.6};
    const double whole = (double)(heap.live + heap.budget);
    const double used = (double)(heap.live + heap.allocated);
    cb_easel_text(easel, (cb_area){row.x, row.y, 8, row.height}, CB_FLUSH_LEFT, CB_INK_AMBER,
                  "%lld collection%s", (long long)heap.collections,
                  heap.collections == 1 ? "" : "s");
    cb_easel_box(easel, bar, 0.2, CB_INK_WELL);
    cb_easel_box(easel,
                 (cb_area){bar.x, bar.y, bar.width * (used < whole ? used / whole : 1), bar.height},
                 0.2, CB_INK_AMBER);
    cb_easel_box(easel, (cb_area){bar.x, bar.y, bar.width * (double)heap.live / whole, bar.height},
                 0.2, CB_INK_BLUE);
}

void cb_chart_objects(const cb_easel *easel, cb_area area)
{
    const cb_heap_figures heap = cb_heap_measure();
    const bool is_collected = heap.budget > 0;
    const cb_area inside = cb_easel_card(easel, area, is_collected ? "Heap" : "Live objects");
    const int rows = (int)(inside.height / ROW) - is_collected;
    if (is_collected)
        draw_collector(easel, (cb_area){inside.x, inside.y + rows * ROW, inside.width, ROW}, heap);
    cb_census census;
    cb_census_take(&census);
    draw_tally(easel, beside_heading(inside), census.total, CB_INK_BLUE);
    cb_tally rest = {"others", census.total.count, census.total.bytes};
    for (int i = 0; i < rows && i < census.class_count; i++) {
        const bool is_rest = i == rows - 1 && census.class_count > rows;
        const cb_tally tally = is_rest ? rest : census.classes[i];
        draw_tally(easel, (cb_area){inside.x, inside.y + i * ROW, inside.width, ROW}, tally,
                   is_rest ? CB_INK_DIM : CB_INK_TEXT);
        rest.count -= tally.count;
        rest.bytes -= tally.bytes;
    }
}

void cb_chart_refusal(const cb_easel *easel, cb_area area)
{
    const char *message = cb_errors_latest();
    cb_area inside = cb_easel_card(easel, area, "Last refused call");
    inside.y -= 0.3;
    inside.height += 0.9;
    cb_easel_paragraph(easel, &inside, *message ? CB_INK_RED : CB_INK_DIM,
                       *message ? message : "None so far");
}
