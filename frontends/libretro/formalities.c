/* What every core must have, and ours has no use for. */
#include <libretro-common/libretro.h>

unsigned retro_api_version(void)
{
    return RETRO_API_VERSION;
}

unsigned retro_get_region(void)
{
    return RETRO_REGION_NTSC;
}

void retro_init(void)
{
}

void retro_deinit(void)
{
}

void retro_set_audio_sample(retro_audio_sample_t function)
{
    (void)function;
}

void retro_set_controller_port_device(unsigned port, unsigned device)
{
    (void)port, (void)device;
}

void retro_cheat_reset(void)
{
}

void retro_cheat_set(unsigned index, bool is_enabled, const char *code)
{
    (void)index, (void)is_enabled, (void)code;
}

bool retro_load_game_special(unsigned type, const struct retro_game_info *games, size_t count)
{
    (void)type, (void)games, (void)count;
    return false;
}

void *retro_get_memory_data(unsigned kind)
{
    (void)kind;
    return NULL;
}

size_t retro_get_memory_size(unsigned kind)
{
    (void)kind;
    return 0;
}
