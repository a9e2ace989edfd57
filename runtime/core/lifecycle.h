/*
 * The phone's application manager: MIDP's state machine.
 *
 *              construct            startApp
 *     Loaded ------------> Paused ------------> Active
 *                            |    <------------   |
 *                            |      pauseApp      |
 *                            +----> Destroyed <---+    destroyApp, notifyDestroyed
 */
#ifndef CB_CORE_LIFECYCLE_H
#define CB_CORE_LIFECYCLE_H

#include <midp/midlet.h>

typedef enum { CB_LOADED, CB_PAUSED, CB_ACTIVE, CB_DESTROYED } cb_midlet_state;

/* Has the midlet constructed and started once the scheduler runs. */
void cb_lifecycle_launch(const midp_midlet_definition *definition);

cb_midlet_state cb_lifecycle_state(void);

/* True while the midlet has the screen: from just after startApp until just before pauseApp. */
bool cb_lifecycle_in_foreground(void);

/* Has `changed` called, as an event, whenever that answer changes, until the runtime is reset. */
void cb_lifecycle_observe(void (*changed)(void));

/* A phone call takes the screen, and gives it back. Both queue up behind earlier events. */
void cb_lifecycle_pause(void);
void cb_lifecycle_resume(void);

/* True from cb_lifecycle_pause until pauseApp has returned, or has turned out not to be needed. */
bool cb_lifecycle_is_pausing(void);

/* Queues destroyApp(false), which the midlet may refuse. */
void cb_lifecycle_ask_to_destroy(void);

/*
 * Calls destroyApp(true) and finishes the run. It waits, for a while, only for a pauseApp or
 * destroyApp(false) that is in progress. Only from an alarm.
 */
void cb_lifecycle_destroy(void);

#endif
