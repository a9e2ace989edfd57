/*
 * What the headers of version 1.0 put into a plug-in, spelt out, so that no later one can alter it.
 */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

typedef struct {
    void (*paint)(void *self, void *g);
    void (*key_pressed)(void *self, int key_code);
    void (*others[8])(void);
} canvas_callbacks;

void *midp_canvas_new(const canvas_callbacks *callbacks, void *self);
int midp_display_set_current(void *next);

static void paint(void *self, void *g)
{
    (void)self;
    (void)g;
    puts("paint");
}

static void key_pressed(void *self, int key_code)
{
    (void)self;
    printf("key %d\n", key_code);
}

static int construct(void *self)
{
    /* A runtime that read past version 1's struct would call these wild addresses. */
    static const struct {
        canvas_callbacks callbacks;
        uintptr_t beyond[4];
    } guarded = {{paint, key_pressed, {NULL}}, {1, 1, 1, 1}};
    return midp_display_set_current(midp_canvas_new(&guarded.callbacks, self));
}

static int start_app(void *self)
{
    (void)self;
    puts("start");
    return 0;
}

static void pause_app(void *self)
{
    (void)self;
    puts("pause");
}

static int destroy_app(void *self, bool unconditional)
{
    (void)self;
    printf("destroy %d\n", unconditional);
    return 0;
}

__attribute__((visibility("default"))) const struct {
    uint32_t abi_version;
    size_t self_size;
    int (*construct)(void *self);
    int (*start_app)(void *self);
    void (*pause_app)(void *self);
    int (*destroy_app)(void *self, bool unconditional);
} midp_midlet = {1, sizeof(int), construct, start_app, pause_app, destroy_app};
