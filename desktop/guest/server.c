#include "desktop/guest/server.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "api/lcdui/font/font_fallback.h"
#include "api/rms/private_copy.h"
#include "desktop/guest/library.h"
#include "desktop/replay/recording.h"
#include "frontends/real_time.h"

static cb_board *board; /* NULL in the host's own process */
static cb_link_sink send_to_host;

static struct {
    char *texts; /* which the phone's setup points into */
    cb_property *properties;
    cb_order order;
    cb_guest_progress progress;
} server;

static void send_text(cb_link_message message, const char *text)
{
    message.size = strlen(text) + 1;
    send_to_host(&message, text);
}

static void send_trace(int64_t time, const char *event)
{
    send_text((cb_link_message){CB_LINK_TRACE, .time = time}, event);
}

static void send_sound(const int16_t *frames, int count)
{
    const size_t size = frames ? (size_t)count * 2 * sizeof *frames : 0;
    if (frames || server.order.wants.silence)
        send_to_host(&(cb_link_message){CB_LINK_SOUND, count, .size = size}, frames);
}

static void send_aid(cb_aid aid, const cb_surface *surface)
{
    const cb_surface sent = surface ? *surface : (cb_surface){0};
    const size_t size = (size_t)sent.stride * (size_t)sent.height * sizeof *sent.pixels;
    send_to_host(&(cb_link_message){CB_LINK_AID, aid, size, .surface = sent}, sent.pixels);
}

static cb_surface share_picture(void)
{
    const cb_surface *picture = cb_phone_picture();
    if (!picture || !board)
        return picture ? *picture : (cb_surface){0};
    const cb_surface shared = {board->pixels, picture->width, picture->height, picture->width};
    cb_copy_rect(&shared, picture, cb_surface_rect(picture));
    return shared;
}

static char *take_text(char **next)
{
    char *text = *next;
    *next += strlen(text) + 1;
    return text;
}

static const char *take_optional(char **next)
{
    const char *text = take_text(next);
    return *text ? text : NULL;
}

static void report_ledger(void)
{
    const cb_ledger *ledger = cb_rms_take_ledger();
    if (ledger)
        send_to_host(&(cb_link_message){CB_LINK_LEDGER, .size = sizeof *ledger}, ledger);
}

static void report_start(const cb_opening *opening, const char *id, cb_stores stores)
{
    cb_problem ignored; /* the midlet will meet the same trouble */
    if (!opening->has_stores) {
        stores = (cb_stores){0};
        if (!opening->keeps_ledger || cb_rms_open_ledger())
            cb_rms_take_snapshot(&stores.bytes, &stores.size, &ignored);
        report_ledger();
        send_to_host(&(cb_link_message){CB_LINK_STORES, .size = stores.size}, stores.bytes);
    }
    char *header = NULL;
    size_t size;
    FILE *file = open_memstream(&header, &size);
    if (file) {
        cb_recording_write_header(file, id, &opening->setup, cb_font_fallback_path(), stores);
        if (fclose(file) == 0)
            send_text((cb_link_message){.kind = CB_LINK_HEADER}, header);
    }
    free(header);
    if (!opening->has_stores)
        free(stores.bytes);
}

static bool open_phone(cb_opening opening, const char *payload, size_t size, cb_problem *problem)
{
    cb_phone_setup *setup = &opening.setup;
    server.texts = malloc(size);
    server.properties = calloc((size_t)setup->properties.count + 1, sizeof *server.properties);
    if (!server.texts || !server.properties)
        return cb_refuse(problem, "out of memory");
    char *next = memcpy(server.texts, payload, size);
    const char *library_path = take_text(&next), *id = take_text(&next);
    setup->resource_folder = take_optional(&next);
    setup->font_file = take_optional(&next);
    setup->data_folder = take_optional(&next);
    setup->save_name = take_optional(&next);
    setup->save_owner = take_optional(&next);
    setup->properties.items = server.properties;
    for (int i = 0; i < setup->properties.count; i++) {
        server.properties[i].key = take_text(&next);
        server.properties[i].value = take_text(&next);
    }
    const cb_stores stores = {(uint8_t *)next, size - (size_t)(next - server.texts)};

    if (!setup->midlet)
        setup->midlet =
            cb_library_load(board ? CB_LINK_LIBRARY : opening.library, library_path, problem);
    if (!setup->midlet || !cb_phone_open(setup, problem))
        return false;
    cb_watchdog_follow_phone(board ? &board->pulse : NULL);
    if (opening.has_stores && !cb_rms_use_private_copy(stores.bytes, stores.size, problem))
        return false;
    if (opening.is_recorded)
        report_start(&opening, id, stores);
    return true;
}

/* What the midlet printed the first time round, a replay would print again. */
static void silence_stdout(bool is_silent)
{
    static int nowhere, real;
    if (!nowhere) {
        nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
        real = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 1);
    }
    fflush(stdout);
    if (nowhere > 0 && real > 0)
        dup2(is_silent ? nowhere : real, STDOUT_FILENO);
}

/* With a budget it goes an instant at a time, to look at the real clock in between. */
static void run(const cb_order *order)
{
    cb_guest_progress *progress = &server.progress;
    const double deadline = order->budget_ms ? cb_real_time() + order->budget_ms : 0;
    cb_phone_want_pictures_from(order->pictures_from);
    do {
        const int64_t next = order->budget_ms ? cb_phone_look().next_time : CB_NEVER;
        progress->news = cb_phone_run_until(cb_min(next, order->until));
        progress->phone = cb_phone_look();
    } while (progress->news == CB_PHONE_ARRIVED && progress->phone.now < order->until &&
             cb_real_time() <= deadline);
}

static void obey(const cb_order *order, const void *ledger, size_t size)
{
    if (size == sizeof(cb_ledger))
        cb_rms_go_live(ledger);
    server.order = *order;
    cb_phone_send_trace(order->wants.trace ? send_trace : NULL);
    cb_phone_send_sound(order->wants.sound ? send_sound : NULL);
    if (order->is_unseen)
        silence_stdout(true);
    run(order);
    if (order->is_unseen)
        silence_stdout(false);
    report_ledger();
}

static int close_phone(void)
{
    cb_inspector_forget();
    const int exit_code = cb_phone_close();
    free(server.texts);
    free(server.properties);
    memset(&server, 0, sizeof server);
    return exit_code;
}

void cb_server_serve(const cb_link_message *request, const char *payload, cb_link_sink sink,
                     cb_board *shared)
{
    cb_link_message answer = *request;
    cb_problem problem;
    answer.size = 0;
    send_to_host = sink;
    board = shared;
    switch (request->kind) {
    case CB_LINK_OPEN:
        problem.text[0] = '\0';
        answer.number = !open_phone(request->opening, payload, request->size, &problem);
        send_text(answer, problem.text);
        return;
    case CB_LINK_INPUT:
        answer.input.text = (char *)payload;
        cb_phone_give(&answer.input);
        return;
    case CB_LINK_RUN:
        obey(&request->order, payload, request->size);
        answer.progress = server.progress;
        if (answer.progress.news == CB_PHONE_PICTURE)
            answer.surface = share_picture();
        break;
    case CB_LINK_LOOK:
        answer.surface = share_picture();
        break;
    case CB_LINK_INSPECT:
        cb_inspector_update(&answer.inspection, send_aid);
        break;
    default:
        answer.number = close_phone();
        send_text(answer, cb_log_first_failure());
        return;
    }
    sink(&answer, NULL);
}
