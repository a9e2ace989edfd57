/*
 * The messages between a host and its guest. The host sends a request; the guest sends any reports,
 * and then answers with the request's own kind. Within one process they are calls, and between two
 * they cross a socket.
 */
#ifndef CB_GUEST_LINK_H
#define CB_GUEST_LINK_H

#include "desktop/inspector/inspector.h"
#include "frontends/outputs.h"
#include "frontends/watchdog.h"

typedef enum {
    /* Requests. */
    CB_LINK_OPEN,  /* opening; payload: texts, then stores. Answer: number 0, or the reason */
    CB_LINK_INPUT, /* input; payload: its text. It alone has no answer */
    CB_LINK_RUN, /* order; payload: the ledger, once, to go live. Answer: progress, and a picture */
    CB_LINK_LOOK,    /* Answer: the picture as it stands */
    CB_LINK_INSPECT, /* inspection, which comes back */
    CB_LINK_COPY,    /* a socket follows, for the copy. Answer: number, its process, or 0; kib */
    CB_LINK_CLOSE,   /* Answer: number, the exit code; payload: why it failed */

    /* Reports. */
    CB_LINK_HEADER, /* payload: the header for a recording of this run */
    CB_LINK_STORES, /* payload: the stores as they were found */
    CB_LINK_LEDGER, /* payload: the ledger, each time that it has changed */
    CB_LINK_TRACE,  /* time; payload: the event. The host echoes it, to keep stdout in order */
    CB_LINK_SOUND,  /* number: the count of frames; payload: those, or none for silence */
    CB_LINK_AID     /* number: which; surface; payload: its pixels, or none to take it away */
} cb_link_kind;

/* Texts follow this: the library's path, the ID, the setup's five strings, and its properties. */
typedef struct {
    cb_phone_setup setup;
    int library;      /* an open file, unless the setup has its midlet */
    bool is_recorded; /* so a header is wanted, and the stores */
    bool keeps_ledger;
    bool has_stores; /* the run starts from a private copy of those that follow the texts */
} cb_opening;

typedef struct {
    int64_t until;
    int64_t pictures_from; /* an earlier picture is no news */
    int budget_ms;         /* of real time, after which it answers early; 0 for none */
    cb_wants wants;
    bool is_unseen; /* so what the midlet prints goes nowhere */
} cb_order;

typedef struct {
    cb_phone_news news;
    cb_phone_state phone;
} cb_guest_progress;

/* Both ends are one program on one machine, so this goes as it is, followed by `size` bytes. */
typedef struct {
    cb_link_kind kind;
    int number;
    size_t size;
    cb_surface surface; /* of a picture or an aid. Its pixels are elsewhere, across a socket */
    union {
        int64_t time;
        int64_t kib; /* of memory that is its own */
        cb_opening opening;
        cb_input input;
        cb_order order;
        cb_guest_progress progress;
        cb_inspection inspection;
    };
} cb_link_message;

/* The memory that two processes share. It can be read after a crash, and pictures go through it. */
typedef struct {
    cb_pulse pulse;
    atomic_bool is_asked_to_stop; /* by a signal */
    uint32_t pixels[];
} cb_board;

/* The descriptors that a guest's process starts with. */
enum { CB_LINK_SOCKET = 3, CB_LINK_LIBRARY = 4 };

/* False if the other end is gone. */
bool cb_link_send(int socket, const cb_link_message *message, const void *payload);

/*
 * Returns the payload, with a zero after it, lent until the next call. NULL if the other end is
 * gone or sent nonsense.
 */
const char *cb_link_receive(int socket, cb_link_message *message);

/* An open file, after a message. The second returns it, or -1. */
bool cb_link_send_file(int socket, int file);
int cb_link_receive_file(int socket);

#endif
