/* What a SMAF file plays, gathered from its tracks. smaf.c reads it, and this makes it a clip. */
#ifndef CB_MEDIA_SMAF_SONG_H
#define CB_MEDIA_SMAF_SONG_H

#include "api/media/clip.h"

typedef enum { CB_WAVE_SIGNED, CB_WAVE_UNSIGNED, CB_WAVE_ADPCM } cb_wave_coding;

/* A recorded sound. It borrows from the file. */
typedef struct {
    const uint8_t *bytes;
    size_t size;
    cb_wave_coding coding;
    int rate, channels, sample_bytes;
} cb_smaf_wave;

typedef struct {
    int64_t time; /* in milliseconds, as all times here */
    int order;    /* of adding, which cb_smaf_add sets */
    uint8_t midi[3];
    cb_smaf_wave wave; /* played instead of that message, if it has bytes */
    int64_t wave_length;
} cb_smaf_event;

/* Starts zeroed. Its events are from malloc. */
typedef struct {
    cb_smaf_event *events;
    int count, capacity;
    int64_t end;
    bool has_notes, is_too_large;
} cb_smaf_song;

/* Events may come in any order of time. One too many sets `is_too_large`. */
void cb_smaf_add(cb_smaf_song *song, cb_smaf_event event);

/* Fills in the clip, and frees the song's events either way. */
bool cb_smaf_finish(cb_smaf_song *song, cb_clip *clip, cb_problem *problem);

#endif
