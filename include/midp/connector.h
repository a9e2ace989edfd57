/* javax.microedition.io.Connector, on a phone with no network. */
#ifndef MIDP_CONNECTOR_H
#define MIDP_CONNECTOR_H

#include <midp/streams.h>

MIDP_BEGIN_DECLS

MIDP_CLASS(midp_connection);

enum { MIDP_CONNECTOR_READ = 1, MIDP_CONNECTOR_WRITE = 2, MIDP_CONNECTOR_READ_WRITE = 3 };

/*
 * Each contacts nothing and returns NULL, with a ConnectionNotFoundException. A `url` with no
 * scheme, or an unknown `mode`, is an IllegalArgumentException.
 */
MIDP_API midp_connection *midp_connector_open(const char *url);
MIDP_API midp_connection *midp_connector_open_with_mode(const char *url, int mode);
MIDP_API midp_connection *midp_connector_open_with_timeouts(const char *url, int mode,
                                                            bool timeouts);

/* These fail in the same way. */
MIDP_API midp_input_stream *midp_connector_open_input_stream(const char *url);
MIDP_API midp_data_input_stream *midp_connector_open_data_input_stream(const char *url);
MIDP_API midp_output_stream *midp_connector_open_output_stream(const char *url);
MIDP_API midp_data_output_stream *midp_connector_open_data_output_stream(const char *url);

MIDP_END_DECLS

#endif
