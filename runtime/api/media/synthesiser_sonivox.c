/* Sonivox can mix four songs by itself, but each of ours gets an instance of its own. */
#include "api/media/synthesiser.h"

#include <eas.h>
#include <stdlib.h>

/*
 * At its default volume, Sonivox clips on one loud note. Each step is a decibel, so this leaves
 * room for dozens.
 */
static int volume(void)
{
#ifdef EAS_REF_VOLUME
    return 89; /* Sonivox 4 moved its scale; this is as loud as 72 was */
#else
    return EAS_Config()->sampleRate > 22050 ? 71 : 72; /* its build for 44.1 kHz is louder */
#endif
}

struct cb_synthesiser {
    EAS_DATA_HANDLE instance;
    EAS_HANDLE input;
};

cb_synthesiser_output cb_synthesiser_describe(void)
{
    const S_EAS_LIB_CONFIG *config = EAS_Config();
    return (cb_synthesiser_output){(int)config->sampleRate, (int)config->numChannels,
                                   (int)config->mixBufferSize};
}

void cb_synthesiser_close(cb_synthesiser *synthesiser)
{
    if (synthesiser->input)
        EAS_CloseMIDIStream(synthesiser->instance, synthesiser->input);
    if (synthesiser->instance)
        EAS_Shutdown(synthesiser->instance);
    free(synthesiser);
}

cb_synthesiser *cb_synthesiser_open(void)
{
    cb_synthesiser *synthesiser = calloc(1, sizeof *synthesiser);
    if (!synthesiser)
        return NULL;
    if (EAS_Init(&synthesiser->instance) != EAS_SUCCESS ||
        EAS_OpenMIDIStream(synthesiser->instance, &synthesiser->input, NULL) != EAS_SUCCESS) {
        cb_synthesiser_close(synthesiser);
        return NULL;
    }
    EAS_SetVolume(synthesiser->instance, NULL, volume());
    return synthesiser;
}

void cb_synthesiser_send(cb_synthesiser *synthesiser, cb_midi_message message)
{
    EAS_WriteMIDIStream(synthesiser->instance, synthesiser->input, message.bytes, message.size);
}

bool cb_synthesiser_render(cb_synthesiser *synthesiser, int16_t *block)
{
    const EAS_I32 wanted = EAS_Config()->mixBufferSize;
    EAS_I32 rendered = 0;
    return EAS_Render(synthesiser->instance, block, wanted, &rendered) == EAS_SUCCESS &&
           rendered == wanted;
}
