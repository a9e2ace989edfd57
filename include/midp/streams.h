/* java.io: resources and byte arrays as streams, byte for byte as Java reads and writes them. */
#ifndef MIDP_STREAMS_H
#define MIDP_STREAMS_H

#include <midp/input_stream.h>
#include <midp/output_stream.h>
#include <midp/print_stream.h>
#include <midp/reader.h>
#include <midp/writer.h>

#endif
