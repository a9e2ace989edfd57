/* The guest's end of the link: does what its host asks, with the phone of this process. */
#ifndef CB_GUEST_SERVER_H
#define CB_GUEST_SERVER_H

#include "desktop/guest/link.h"

typedef void (*cb_link_sink)(const cb_link_message *message, const void *payload);

/* Carries out one request. Its reports and its answer go to `sink`. */
void cb_server_serve(const cb_link_message *request, const char *payload, cb_link_sink sink);

/* The whole life of a guest's own process, whose board has that number. Returns the exit code. */
int cb_server_main(int board);

#endif
