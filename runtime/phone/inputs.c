#include "phone/inputs.h"

#include <stdlib.h>
#include <string.h>

#include "api/lcdui/display/keypad.h"
#include "core/agenda.h"
#include "core/lifecycle.h"
#include "core/reset.h"

typedef struct queued_input {
    cb_input input;
    struct queued_input *next;
    char text[];
} queued_input;

static queued_input *first, *last;
static bool (*diversion)(const cb_input *input);

static void apply_first(void *context);
static cb_alarm input_alarm = {.ring = apply_first};

static void apply(const cb_input *input)
{
    switch (input->kind) {
    case CB_INPUT_PRESS:
        cb_keypad_press(input->key);
        break;
    case CB_INPUT_RELEASE:
        cb_keypad_release(input->key);
        break;
    case CB_INPUT_POINTER_DOWN:
    case CB_INPUT_POINTER_DRAG:
    case CB_INPUT_POINTER_UP:
        cb_keypad_point((cb_touch)(input->kind - CB_INPUT_POINTER_DOWN), input->x, input->y);
        break;
    case CB_INPUT_COMMAND:
        cb_keypad_choose_command(input->text);
        break;
    case CB_INPUT_TYPE:
        cb_keypad_type(input->text);
        break;
    case CB_INPUT_PAUSE:
        cb_lifecycle_pause();
        break;
    case CB_INPUT_RESUME:
        cb_lifecycle_resume();
        break;
    case CB_INPUT_DESTROY:
        cb_lifecycle_ask_to_destroy();
        break;
    default:
        break;
    }
}

static void discard_first(void)
{
    queued_input *done = first;
    first = done->next;
    free(done);
}

static void apply_first(void *context)
{
    (void)context;
    if (!diversion || !diversion(&first->input))
        apply(&first->input);
    discard_first();
    if (first)
        cb_alarm_set(&input_alarm, first->input.time, CB_PHASE_INPUT);
}

bool cb_inputs_add(const cb_input *input)
{
    const char *text = input->text ? input->text : "";
    queued_input *queued = calloc(1, sizeof *queued + strlen(text) + 1);
    if (!queued)
        return false;
    queued->input = *input;
    queued->input.text = memcpy(queued->text, text, strlen(text) + 1);
    if (!first)
        cb_alarm_set(&input_alarm, input->time, CB_PHASE_INPUT);
    *(first ? &last->next : &first) = queued;
    last = queued;
    return true;
}

void cb_inputs_divert(bool (*take)(const cb_input *input))
{
    diversion = take;
}

void cb_inputs_reset(void)
{
    while (first)
        discard_first();
    diversion = NULL;
}
