/*
 * The messages between a launcher and the process of one midlet.
 *
 * The two take turns. The launcher sends any input and says how far the clock may go; the midlet
 * runs that far, reporting what it shows, and says when it next has something to do. So the
 * launcher's own agenda drives every midlet, and one that is not called on costs nothing.
 */
#ifndef CB_GUEST_LINK_H
#define CB_GUEST_LINK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The child's descriptors: a stream socket, a page with its current activity, and its recording. */
enum { CB_LINK_SOCKET = 3, CB_LINK_ACTIVITY = 4, CB_LINK_RECORDING = 5 };

typedef enum {
    /* To the midlet. */
    CB_LINK_HELLO,   /* values: whether the trace, pictures, sound and aids are wanted */
    CB_LINK_INPUT,   /* time; values: kind, key, x, y, tool; payload: any text */
    CB_LINK_ADVANCE, /* time: run every instant up to this one. */
    CB_LINK_GO_ON,   /* answers a TRACE, which keeps it in order with the midlet's own stdout */

    /* To the launcher. */
    CB_LINK_READY,   /* values: false while it builds the midlet, true once that may run */
    CB_LINK_TRACE,   /* payload: the event */
    CB_LINK_PICTURE, /* values: width, height, stride; payload: pixels */
    CB_LINK_AID,     /* the same, then which cb_aid; without a payload it is taken away */
    CB_LINK_STATUS,  /* payload: a cb_phone_status */
    CB_LINK_MESSAGE, /* payload: text */
    CB_LINK_SOUND,   /* values: frame count; payload: the frames, or none for silence */
    CB_LINK_IDLE,    /* time: of the next alarm; values: is only decoration left; is it pausing */
    CB_LINK_ENDED    /* values: exit code; payload: the last message that was logged */
} cb_link_kind;

/* Both ends are one program on one machine, so this goes as it is, followed by `size` bytes. */
typedef struct {
    int64_t time;
    int32_t kind;
    uint32_t size;
    int32_t values[6];
} cb_link_message;

/* Where a payload is read to. Starts zeroed; its owner frees `bytes`. */
typedef struct {
    char *bytes; /* followed by a zero, so that text is terminated */
    size_t capacity;
} cb_link_buffer;

/* False if the other end is gone. */
bool cb_link_send(int socket, cb_link_message message, const void *payload);

/* Sends `text`, if it is not NULL, as the payload. */
bool cb_link_send_text(int socket, cb_link_message message, const char *text);

/*
 * False if the other end is gone or sent nonsense. If the socket has a time-out, `keep_waiting`
 * is asked each time that passes.
 */
bool cb_link_receive(int socket, cb_link_message *message, cb_link_buffer *payload,
                     bool (*keep_waiting)(void));

#endif
