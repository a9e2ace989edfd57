/*
 * A process runs one midlet at a time, so modules keep their state in static variables. This is
 * the list of the functions that put that state back between two runs, in the order of calling.
 */
#ifndef CB_CORE_RESET_H
#define CB_CORE_RESET_H

/* The alarms go first, since they lie in other modules' memory, and the objects nearly last. */
#define CB_EACH_RESET(X)                                                                           \
    X(cb_agenda_reset)                                                                             \
    X(cb_scheduler_reset)                                                                          \
    X(cb_observers_reset)                                                                          \
    X(cb_inputs_reset)                                                                             \
    X(cb_record_stores_reset)                                                                      \
    X(cb_private_copy_reset)                                                                       \
    X(cb_storage_reset)                                                                            \
    X(cb_mixer_reset)                                                                              \
    X(cb_playbacks_reset)                                                                          \
    X(cb_siemens_melody_reset)                                                                     \
    X(cb_notices_reset)                                                                            \
    X(cb_tools_reset)                                                                              \
    X(cb_alert_timer_reset)                                                                        \
    X(cb_display_reset)                                                                            \
    X(cb_pace_reset)                                                                               \
    X(cb_painter_reset)                                                                            \
    X(cb_serial_calls_reset)                                                                       \
    X(cb_effects_reset)                                                                            \
    X(cb_options_menu_reset)                                                                       \
    X(cb_keypad_reset)                                                                             \
    X(cb_picture_reset)                                                                            \
    X(cb_font_fallback_reset)                                                                      \
    X(cb_threads_reset)                                                                            \
    X(cb_timers_reset)                                                                             \
    X(cb_monitors_reset)                                                                           \
    X(cb_pool_reset)                                                                               \
    X(cb_boxes_reset)                                                                              \
    X(cb_enums_reset)                                                                              \
    X(cb_consoles_reset)                                                                           \
    X(cb_time_zones_reset)                                                                         \
    X(cb_random_reset)                                                                             \
    X(cb_arrays_reset)                                                                             \
    X(cb_alphabet_reset)                                                                           \
    X(cb_chars_reset)                                                                              \
    X(cb_fixed_step_reset)                                                                         \
    X(cb_lifecycle_reset)                                                                          \
    X(cb_events_reset)                                                                             \
    X(cb_device_reset)                                                                             \
    X(cb_properties_reset)                                                                         \
    X(cb_resources_reset)                                                                          \
    X(cb_clock_reset)                                                                              \
    X(cb_screen_pixels_reset)                                                                      \
    X(cb_objects_reset)                                                                            \
    X(cb_leak_warning_reset)                                                                       \
    X(cb_exceptions_reset)                                                                         \
    X(cb_identities_reset)                                                                         \
    X(cb_classes_reset)                                                                            \
    X(cb_text_reset)                                                                               \
    X(cb_collector_reset)                                                                          \
    X(cb_heap_reset)                                                                               \
    X(cb_rules_reset)                                                                              \
    X(cb_errors_reset)

#define CB_DECLARE_RESET(function) void function(void);
CB_EACH_RESET(CB_DECLARE_RESET)

/* Calls them all. The runtime is then as a new process has it. */
void cb_reset_runtime(void);

#endif
