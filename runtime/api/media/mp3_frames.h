/* The frames of an MP3 file, which libsndfile neither finds nor counts by itself. */
#ifndef CB_MEDIA_MP3_FRAMES_H
#define CB_MEDIA_MP3_FRAMES_H

#include "api/media/clip.h"

/*
 * Makes the clip's bytes start with a frame. If the frames vary in size, and none says how many
 * there are, it adds one that does. False only if memory ran out.
 */
bool cb_mp3_tidy(cb_clip *clip);

#endif
