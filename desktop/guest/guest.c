#include "desktop/guest/guest.h"

#include <poll.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/exit_code.h"
#include "desktop/guest/server.h"
#include "frontends/real_time.h"

/* The request that is being served. */
static struct {
    cb_guest *guest;
    cb_link_message answer;
    cb_problem text; /* that came with the answer */
    bool is_answered;
} call;

/* The midlet is C, and may have scribbled on anything that its process sends. */
static cb_surface check_surface(cb_surface surface, const void *pixels, size_t pixel_count)
{
    surface.pixels = (uint32_t *)pixels;
    const bool is_whole = surface.width > 0 && surface.height > 0 &&
                          surface.stride >= surface.width &&
                          (uint64_t)surface.stride * (uint64_t)surface.height <= pixel_count;
    return is_whole ? surface : (cb_surface){0};
}

static void *copy_of(const void *payload, size_t size)
{
    void *copy = size ? calloc(size + 1, 1) : NULL;
    return copy ? memcpy(copy, payload, size) : NULL;
}

static void take_message(const cb_link_message *message, const void *payload)
{
    cb_guest *guest = call.guest;
    const size_t size = message->size;
    const int number = message->number;
    if (message->kind == CB_LINK_TRACE) {
        cb_outputs_trace(message->time, payload);
    } else if (message->kind == CB_LINK_SOUND) {
        if (number > 0 && (!size || size / (2 * sizeof(int16_t)) == (size_t)number))
            cb_outputs_sound(size ? payload : NULL, number);
    } else if (message->kind == CB_LINK_AID) {
        const cb_surface aid = check_surface(message->surface, payload, size / sizeof(uint32_t));
        cb_outputs_aid(number ? CB_AID_OVERLAY : CB_AID_PANEL, aid.pixels ? &aid : NULL);
    } else if (message->kind == CB_LINK_HEADER) {
        guest->header = copy_of(payload, size);
    } else if (message->kind == CB_LINK_LEDGER) {
        if (guest->ledger && size == sizeof *guest->ledger)
            memcpy(guest->ledger, payload, size);
    } else if (message->kind == CB_LINK_STORES) {
        uint8_t *bytes = copy_of(payload, size);
        guest->found_stores = (cb_stores){bytes, bytes ? size : 0};
    } else {
        call.answer = *message;
        call.text.text[0] = '\0';
        if (size)
            cb_refuse(&call.text, "%s", (const char *)payload);
        call.is_answered = true;
    }
}

static void lose(cb_guest *guest, bool is_hung)
{
    cb_process_clear_away(&guest->process, is_hung, &guest->failure);
    guest->is_open = false;
    guest->exit_code = CB_EXIT_MIDLET_FAILED;
    guest->progress.news = CB_PHONE_ENDED;
}

/* A loop that fills the trace leaves no silence to time, so the looks go by the real clock. */
static void listen_to(cb_guest *guest)
{
    const cb_process *child = &guest->process;
    cb_vigil vigil = {0};
    for (double next_look = cb_real_time() + CB_LOOK_PERIOD_MS;
         guest->is_open && !call.is_answered;) {
        cb_link_message message;
        const char *payload = "";
        if (cb_real_time() >= next_look) {
            next_look = cb_real_time() + CB_LOOK_PERIOD_MS;
            if (cb_watchdog_gives_up(&vigil, &child->board->pulse, guest->lodging.patience_ms) ||
                cb_process_has_exited(child))
                lose(guest, !cb_process_has_exited(child));
        } else if (poll(&(struct pollfd){child->socket, POLLIN, 0}, 1, CB_LOOK_PERIOD_MS) > 0) {
            if (!(payload = cb_link_receive(child->socket, &message))) {
                lose(guest, false);
                return;
            }
            take_message(&message, payload);
            if (message.kind == CB_LINK_TRACE)
                cb_link_send(child->socket, &(cb_link_message){.kind = CB_LINK_TRACE}, NULL);
        }
    }
}

static void expect_answer(cb_guest *guest)
{
    call.guest = guest;
    call.is_answered = false;
}

/* Replaces the request with its answer. False if there is none. */
static bool ask(cb_guest *guest, cb_link_message *request, const char *payload)
{
    expect_answer(guest);
    if (guest->is_open && !guest->lodging.is_apart) {
        cb_server_serve(request, payload, take_message, NULL);
    } else if (guest->is_open) {
        cb_link_send(guest->process.socket, request, payload);
        if (request->kind != CB_LINK_INPUT)
            listen_to(guest);
    }
    if (!call.is_answered)
        return false;
    *request = call.answer;
    if (guest->lodging.is_apart)
        request->surface = check_surface(request->surface, guest->process.board->pixels,
                                         guest->process.board_pixels);
    return true;
}

static void put_text(FILE *payload, const char *text)
{
    fprintf(payload, "%s%c", text ? text : "", '\0');
}

/* NULL if memory ran out. */
static char *pack(const cb_plugin *plugin, const cb_phone_setup *setup, cb_stores stores,
                  size_t *size)
{
    char *bytes = NULL;
    FILE *payload = open_memstream(&bytes, size);
    if (!payload)
        return NULL;
    const char *const texts[] = {plugin->library_path, plugin->id,         setup->resource_folder,
                                 setup->font_file,     setup->data_folder, setup->save_name,
                                 setup->save_owner};
    for (int i = 0; i < CB_COUNT(texts); i++)
        put_text(payload, texts[i]);
    for (int i = 0; i < setup->properties.count; i++) {
        put_text(payload, setup->properties.items[i].key);
        put_text(payload, setup->properties.items[i].value);
    }
    if (stores.size)
        fwrite(stores.bytes, 1, stores.size, payload);
    const bool had_error = ferror(payload);
    if (fclose(payload) == 0 && !had_error)
        return bytes;
    free(bytes);
    return NULL;
}

bool cb_guest_open(cb_guest *guest, cb_lodging lodging, const cb_plugin *plugin, cb_opening opening,
                   cb_stores stores, cb_ledger *ledger, cb_problem *problem)
{
    *guest = (cb_guest){.lodging = lodging, .ledger = ledger};
    opening.keeps_ledger = ledger;
    cb_link_message request = {CB_LINK_OPEN, .opening = opening};
    char *payload = pack(plugin, &opening.setup, stores, &request.size);
    guest->is_open =
        (payload || cb_refuse(problem, "out of memory")) &&
        (!lodging.is_apart || cb_process_start(&guest->process, opening.library,
                                               &opening.setup.device, lodging, problem));
    if (guest->is_open && !ask(guest, &request, payload)) {
        cb_refuse(problem, "%s %s", cb_plugin_name(plugin), guest->failure.text);
    } else if (guest->is_open && request.number != 0) {
        *problem = call.text;
        cb_guest_close(guest);
    }
    free(payload);
    return guest->is_open;
}

int64_t cb_guest_copy(cb_guest *copy, cb_guest *original)
{
    int ends[2];
    if (!original->is_open || !original->lodging.is_apart ||
        socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return 0;
    expect_answer(original);
    cb_link_send(original->process.socket, &(cb_link_message){.kind = CB_LINK_COPY}, NULL);
    cb_link_send_file(original->process.socket, ends[1]);
    close(ends[1]);
    listen_to(original);
    if (!call.is_answered || call.answer.number <= 0) {
        close(ends[0]);
        return 0;
    }
    *copy = *original;
    copy->is_live = false;
    cb_process_adopt(&copy->process, &original->process, call.answer.number, ends[0]);
    return cb_max(call.answer.kib, 1);
}

void cb_guest_give(cb_guest *guest, const cb_input *input)
{
    const size_t size = input->text ? strlen(input->text) + 1 : 0;
    ask(guest, &(cb_link_message){CB_LINK_INPUT, .size = size, .input = *input}, input->text);
}

cb_surface cb_guest_run(cb_guest *guest, cb_order order, bool is_live)
{
    const bool goes_live = is_live && !guest->is_live && guest->ledger;
    cb_link_message request = {CB_LINK_RUN, .size = goes_live ? sizeof *guest->ledger : 0,
                               .order = order};
    guest->is_live |= is_live;
    if (ask(guest, &request, (const char *)guest->ledger))
        guest->progress = request.progress;
    return request.surface;
}

cb_surface cb_guest_look(cb_guest *guest)
{
    cb_link_message request = {.kind = CB_LINK_LOOK};
    ask(guest, &request, NULL);
    return request.surface;
}

void cb_guest_inspect(cb_guest *guest, cb_inspection *inspection)
{
    cb_link_message request = {CB_LINK_INSPECT, .inspection = *inspection};
    if (ask(guest, &request, NULL))
        *inspection = request.inspection;
    else
        inspection->click.kind = CB_INPUT_NONE;
    inspection->click.text = NULL;
}

void cb_guest_check(cb_guest *guest)
{
    if (guest->is_open && guest->process.pid && cb_process_has_exited(&guest->process))
        lose(guest, false);
}

void cb_guest_close(cb_guest *guest)
{
    cb_link_message request = {.kind = CB_LINK_CLOSE};
    if (!ask(guest, &request, NULL))
        return;
    if (guest->process.pid)
        cb_process_clear_away(&guest->process, false, &guest->failure);
    guest->process.has_died = false;
    guest->is_open = false;
    guest->exit_code = request.number;
    cb_refuse(&guest->failure, "failed: %s", call.text.text);
}

bool cb_guest_is_asked_to_stop(const cb_guest *guest)
{
    return guest->process.pid && guest->process.board->is_asked_to_stop;
}

void cb_guest_discard(cb_guest *guest)
{
    if (guest->process.pid)
        lose(guest, true);
    else
        cb_guest_close(guest);
}
