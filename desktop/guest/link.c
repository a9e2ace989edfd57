#include "desktop/guest/link.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/socket.h>

/* Room for the largest stores, twice over in a header. */
enum { MAX_PAYLOAD = 256 << 20 };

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

static bool receive_all(int socket, void *bytes, size_t size)
{
    for (char *next = bytes; size > 0;) {
        const ssize_t received = recv(socket, next, size, 0);
        if (received == 0 || (received < 0 && errno != EINTR))
            return false;
        next += received > 0 ? received : 0;
        size -= received > 0 ? (size_t)received : 0;
    }
    return true;
}

bool cb_link_send(int socket, const cb_link_message *message, const void *payload)
{
    return send_all(socket, message, sizeof *message) && send_all(socket, payload, message->size);
}

const char *cb_link_receive(int socket, cb_link_message *message)
{
    static char *payload;
    if (!receive_all(socket, message, sizeof *message) || message->size > MAX_PAYLOAD)
        return NULL;
    char *resized = realloc(payload, message->size + 1);
    if (!resized)
        return NULL;
    payload = resized;
    payload[message->size] = '\0';
    return receive_all(socket, payload, message->size) ? payload : NULL;
}

/* An open file crosses a socket as control data, which must go with at least one ordinary byte. */
typedef struct {
    char byte;
    struct iovec part;
    _Alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof(int))];
    struct msghdr header;
} envelope;

static void set_up_envelope(envelope *blank)
{
    blank->part = (struct iovec){&blank->byte, 1};
    blank->header = (struct msghdr){.msg_iov = &blank->part,
                                    .msg_iovlen = 1,
                                    .msg_control = blank->control,
                                    .msg_controllen = sizeof blank->control};
}

bool cb_link_send_file(int socket, int file)
{
    envelope sent = {0};
    set_up_envelope(&sent);
    struct cmsghdr *content = CMSG_FIRSTHDR(&sent.header);
    *content = (struct cmsghdr){
        .cmsg_len = CMSG_LEN(sizeof file), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS};
    memcpy(CMSG_DATA(content), &file, sizeof file);
    return sendmsg(socket, &sent.header, MSG_NOSIGNAL) == 1;
}

int cb_link_receive_file(int socket)
{
    envelope received = {0};
    set_up_envelope(&received);
    int file = -1;
    if (recvmsg(socket, &received.header, MSG_CMSG_CLOEXEC) == 1 && CMSG_FIRSTHDR(&received.header))
        memcpy(&file, CMSG_DATA(CMSG_FIRSTHDR(&received.header)), sizeof file);
    return file;
}
