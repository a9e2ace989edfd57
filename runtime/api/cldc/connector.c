#include <midp/connector.h>

#include <string.h>

#include "core/error.h"

static void *refuse(const char *function, const char *url, int mode)
{
    if (!url || *url == ':' || !strchr(url, ':'))
        cb_fail(function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "\"%s\" has no scheme",
                url ? url : "null");
    else if (mode < MIDP_CONNECTOR_READ || mode > MIDP_CONNECTOR_READ_WRITE)
        cb_fail(function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%d is not a mode", mode);
    else
        cb_fail(function, MIDP_CONNECTION_NOT_FOUND_EXCEPTION, "this phone has no network for %s",
                url);
    return NULL;
}

midp_connection *midp_connector_open(const char *url)
{
    return refuse(__func__, url, MIDP_CONNECTOR_READ_WRITE);
}

midp_connection *midp_connector_open_with_mode(const char *url, int mode)
{
    return refuse(__func__, url, mode);
}

midp_connection *midp_connector_open_with_timeouts(const char *url, int mode, bool timeouts)
{
    (void)timeouts;
    return refuse(__func__, url, mode);
}

midp_input_stream *midp_connector_open_input_stream(const char *url)
{
    return refuse(__func__, url, MIDP_CONNECTOR_READ);
}

midp_data_input_stream *midp_connector_open_data_input_stream(const char *url)
{
    return refuse(__func__, url, MIDP_CONNECTOR_READ);
}

midp_output_stream *midp_connector_open_output_stream(const char *url)
{
    return refuse(__func__, url, MIDP_CONNECTOR_WRITE);
}

midp_data_output_stream *midp_connector_open_data_output_stream(const char *url)
{
    return refuse(__func__, url, MIDP_CONNECTOR_WRITE);
}
