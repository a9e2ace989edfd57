#include <midp/manager.h>

#include <stdlib.h>
#include <string.h>

#include "api/cldc/streams.h"
#include "api/media/player.h"
#include "api/media/score.h"
#include "base/geometry.h"
#include "config.h"
#include "core/resources.h"

#define RESOURCE_PREFIX "resource:"
#define MP3_CONTENT_TYPE "audio/mpeg"

static const char *const all_content_types[] = {
    CB_TONE_CONTENT_TYPE,
    "audio/x-wav",
    "audio/ota",
    "audio/imelody",
#if HAVE_SONIVOX || IS_EXPORT
    "audio/midi",
    "audio/sp-midi",
    CB_SMAF_CONTENT_TYPE,
#endif
    MP3_CONTENT_TYPE,
#if HAVE_AMR || IS_EXPORT
    "audio/amr",
    "audio/amr-wb",
#endif
    NULL,
};

static const char *const nothing[] = {NULL};

/* Those of them that play on this machine. */
static const char *const *playable_content_types(void)
{
    static const char *playable[CB_COUNT(all_content_types)];
    if (playable[0])
        return playable;
    int count = 0;
    for (const char *const *type = all_content_types; *type; type++)
        if (strcmp(*type, MP3_CONTENT_TYPE) != 0 || cb_can_play_mp3())
            playable[count++] = *type;
    return playable;
}

static midp_player *player_for(cb_clip *clip)
{
    return clip ? cb_player_new(clip) : NULL;
}

midp_player *(midp_manager_create_player)(midp_input_stream *stream, const char *type)
{
    (void)type; /* games get it wrong too often */
    if (!stream) {
        CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "the stream is NULL");
        return NULL;
    }
    size_t size = 0;
    const uint8_t *bytes = cb_input_stream_read_rest(__func__, stream, &size);
    return bytes ? player_for(cb_clip_load(__func__, "the stream", bytes, size)) : NULL;
}

midp_player *midp_manager_create_player_from_locator(const char *locator)
{
    if (!locator) {
        CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "the locator is NULL");
        return NULL;
    }
    if (strcmp(locator, MIDP_MANAGER_TONE_DEVICE_LOCATOR) == 0)
        return cb_player_new(NULL);
    if (strncmp(locator, RESOURCE_PREFIX, strlen(RESOURCE_PREFIX)) != 0) {
        CB_FAIL(MIDP_MEDIA_EXCEPTION, "\"%s\" is neither %s nor %s/NAME", locator,
                MIDP_MANAGER_TONE_DEVICE_LOCATOR, RESOURCE_PREFIX);
        return NULL;
    }
    /* Phones differed in how many slashes they wanted. */
    const char *name = locator + strlen(RESOURCE_PREFIX);
    name += strspn(name, "/");
    size_t size = 0;
    uint8_t *bytes = cb_resource_read(__func__, name, &size);
    cb_clip *clip = bytes ? cb_clip_load(__func__, name, bytes, size) : NULL;
    free(bytes);
    return player_for(clip);
}

midp_status midp_manager_play_tone(int note, int duration, int volume)
{
    if (note < 0 || note > INT8_MAX)
        return CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "the note is %d, not 0 to 127", note);
    if (duration <= 0)
        return CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "the duration must be at least 1 ms");
    cb_clip *clip =
        cb_beep_new(cb_note_millihertz(note), duration, cb_clamp(volume, 0, CB_FULL_VOLUME));
    cb_playback *playback = clip ? cb_object_new_held(&cb_playback_class, sizeof *playback) : NULL;
    if (!playback) {
        cb_drop(clip);
        return MIDP_OUT_OF_MEMORY_ERROR;
    }
    cb_playback_init(playback, clip, NULL);
    cb_playback_start(playback);
    cb_drop(playback);
    return MIDP_OK;
}

static const char *const *counted(const char *const *list, int *count)
{
    if (count)
        for (*count = 0; list[*count];)
            ++*count;
    return list;
}

const char *const *midp_manager_get_supported_content_types(const char *protocol, int *count)
{
    static const char *const tones[] = {CB_TONE_CONTENT_TYPE, NULL};
    if (!protocol || strcmp(protocol, "resource") == 0)
        return counted(playable_content_types(), count);
    return counted(strcmp(protocol, "device") == 0 ? tones : nothing, count);
}

const char *const *midp_manager_get_supported_protocols(const char *content_type, int *count)
{
    static const char *const both[] = {"device", "resource", NULL};
    static const char *const resource[] = {"resource", NULL};
    if (!content_type || strcmp(content_type, CB_TONE_CONTENT_TYPE) == 0)
        return counted(both, count);
    for (const char *const *type = playable_content_types(); *type; type++)
        if (strcmp(content_type, *type) == 0)
            return counted(resource, count);
    return counted(nothing, count);
}
