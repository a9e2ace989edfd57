/* Writes the mix to a WAV file, which is whole after every call, however the process then ends. */
#ifndef CB_FORMATS_WAV_WRITER_H
#define CB_FORMATS_WAV_WRITER_H

#include <stdint.h>

#include "base/log.h"

typedef struct cb_wav_writer cb_wav_writer;

/* Creates or replaces the file. NULL, with a problem that names it, on failure. */
cb_wav_writer *cb_wav_writer_open(const char *path, cb_problem *problem);

/*
 * Takes what a cb_sound_sink gets, NULL for silence included. False once the disk has failed or the
 * file has reached WAV's limit of 4 GiB; nothing more is written, and closing says why.
 */
bool cb_wav_writer_write(cb_wav_writer *writer, const int16_t *frames, int count);

/* Closes the file and frees the writer. False, with a problem, if any of the mix was lost. */
bool cb_wav_writer_close(cb_wav_writer *writer, cb_problem *problem);

#endif
