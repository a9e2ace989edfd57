/* The guest's end of the link: does what its host asks, with the phone of this process. */
#ifndef CB_GUEST_SERVER_H
#define CB_GUEST_SERVER_H

#include "desktop/guest/link.h"

typedef void (*cb_link_sink)(const cb_link_message *message, const void *payload);

/*
 * Carries out one request. Its reports and its answer go to `sink`. In the host's own process there
 * is no `shared` memory, and no copy can be asked for.
 */
void cb_server_serve(const cb_link_message *request, const char *payload, cb_link_sink sink,
                     cb_board *shared);

#endif
