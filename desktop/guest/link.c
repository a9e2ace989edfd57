#include "desktop/guest/link.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

enum { MAX_PAYLOAD = 32 << 20 };

static bool send_all(int socket, const void *bytes, size_t size)
{
    for (const char *next = bytes; size > 0;) {
        const ssize_t sent = send(socket, next, size, MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR)
            return false;
        next += sent > 0 ? sent : 0;
        size -= sent > 0 ? (size_t)sent : 0;
    }
    return true;
}

static bool receive_all(int socket, void *bytes, size_t size, bool (*keep_waiting)(void))
{
    for (char *next = bytes; size > 0;) {
        const ssize_t received = recv(socket, next, size, 0);
        if (received > 0) {
            next += received;
            size -= (size_t)received;
        } else if (received == 0 ||
                   (errno != EINTR && !(errno == EAGAIN && keep_waiting && keep_waiting()))) {
            return false;
        }
    }
    return true;
}

bool cb_link_send(int socket, cb_link_message message, const void *payload)
{
    return send_all(socket, &message, sizeof message) && send_all(socket, payload, message.size);
}

bool cb_link_send_text(int socket, cb_link_message message, const char *text)
{
    message.size = text ? (uint32_t)strlen(text) + 1 : 0;
    return cb_link_send(socket, message, text);
}

bool cb_link_receive(int socket, cb_link_message *message, cb_link_buffer *payload,
                     bool (*keep_waiting)(void))
{
    if (!receive_all(socket, message, sizeof *message, keep_waiting) || message->size > MAX_PAYLOAD)
        return false;
    if (message->size >= payload->capacity) {
        char *bytes = realloc(payload->bytes, message->size + 1);
        if (!bytes)
            return false;
        *payload = (cb_link_buffer){bytes, message->size + 1};
    }
    payload->bytes[message->size] = '\0';
    return receive_all(socket, payload->bytes, message->size, keep_waiting);
}
